//! A seed keeps its games.

use tenpin::Bowler;

/// The digest is FNV-1a of what version 0.1.0 prints for `sim --plain --games 100`, with each
/// average in turn as both `--average` and `--seed`.
#[test]
fn a_released_seed_keeps_its_games() {
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for average in 60..=260 {
        let mut bowler = Bowler::new(average, average.into()).unwrap();
        for byte in (0..100).flat_map(|_| format!("{}\n", bowler.bowl()).into_bytes()) {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(digest, 0xad65_9fae_a431_8d13);
}
