//! The figures that describe a skill, and their values at seven levels. docs/solve.md gives the
//! sources.

// A row of `LEVELS` begins with the first ball's figures, and the other two kinds begin here.
const SPARES: usize = 11;
const MISSES: usize = SPARES + 5;
/// How many figures a skill has.
pub(super) const FIGURES: usize = MISSES + 4;

/// The index of the share of spares that are made with this many pins standing.
pub(super) fn spare_figure(standing: u8) -> usize {
    SPARES + usize::from(standing.min(5)) - 1
}

/// The index of the share of failed spares that hit nothing. `standing` is 2 or more.
pub(super) fn miss_figure(standing: u8) -> usize {
    MISSES + usize::from(standing.min(5)) - 2
}

/// Levels of skill, in thousandths. From the left:
/// - first balls that take 0 to 10 pins;
/// - spares made with 1, 2, 3, 4 and more pins standing;
/// - failed spares that hit nothing, with 2, 3, 4 and more pins standing.
#[rustfmt::skip]
pub(super) static LEVELS: [[u16; FIGURES]; 7] = [
    // extrapolated
    [300,  90,  60, 110,  80,  80,  90,  90,  60,  30,  10,   150,  90,  80,  40,  40,   800, 680, 560, 450],
    // average 87
    [138,  63,   7,  95,  47,  68, 109, 155, 133, 106,  79,   288, 170, 178,  75,  92,   689, 535, 405, 283],
    // average 113
    [ 79,  41,   2,  55,  28,  44,  99, 174, 156, 179, 143,   385, 263, 260, 222, 155,   647, 479, 335, 192],
    // average 125
    [ 59,  31,   5,  54,  19,  45,  67, 137, 171, 237, 175,   423, 305, 275, 294, 189,   570, 408, 458, 133],
    // average 179
    [ 11,   2,   0,   2,   4,   2,  49, 113, 148, 248, 421,   631, 382, 400, 174, 273,   447, 394, 105,   0],
    // extrapolated, with professionals' 61% strikes
    [  2,   0,   0,   0,   1,   2,  13,  42, 105, 225, 610,   950, 680, 640, 450, 500,   200, 100,  50,   0],
    // extrapolated
    [  1,   0,   0,   0,   0,   0,   2,   7,  25,  95, 870,   990, 770, 800, 700, 700,   100,  50,  20,   0],
];

/// The share of first balls with this count that leave a split.
pub(super) fn split_share(count: u8) -> f64 {
    const PERCENT: [u8; 11] = [0, 0, 0, 0, 0, 1, 6, 14, 26, 0, 0];
    f64::from(PERCENT[usize::from(count)]) / 100.0
}
