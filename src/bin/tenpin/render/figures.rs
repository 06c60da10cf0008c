//! Fractions, as people and programs read them.

use alloc::format;
use alloc::string::String;
use core::fmt;

use serde::{Serialize, Serializer};

/// Rounds a half up, as people expect. `format!` alone would round it to even.
pub fn rounded(value: f64, decimals: u32) -> f64 {
    let unit = f64::from(10u32.pow(decimals));
    libm::round(value * unit) / unit
}

/// `part / whole`, or `None` if `whole` is 0.
pub fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

/// [`ratio`], with a half rounded up. It scales before it divides, since a float would hold a
/// ratio such as 8.075 as a little less, and so round it down.
pub fn rounded_ratio(part: u64, whole: u64, decimals: u32) -> Option<f64> {
    let unit = 10u32.pow(decimals);
    Some(libm::round(ratio(part * u64::from(unit), whole)?) / f64::from(unit))
}

/// How often something happened, as in `39.4%`, or a dash if it never could.
pub fn rate(times: u64, chances: u64) -> String {
    rounded_ratio(100 * times, chances, 1).map_or("-".into(), |percent| format!("{percent:.1}%"))
}

/// A share from 0 to 1, as in `39.4%`.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", rounded(100.0 * share, 1))
}

/// A chance from 0 to 1. It is shown as 0 only if it is impossible, and as 1 only if it is certain.
#[derive(Clone, Copy)]
pub struct Chance(pub f64);

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            0.0 => write!(out, "0%"),
            1.0 => write!(out, "100%"),
            ..0.0001 => write!(out, "less than 0.01%"),
            0.0001..0.01 => write!(out, "{:.2}%", rounded(100.0 * self.0, 2)),
            0.999.. => write!(out, "more than 99.9%"),
            chance => write!(out, "{}", percent(chance)),
        }
    }
}

/// It keeps 15 digits, since any further ones are the noise of rounding.
impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const NEARLY_CERTAIN: f64 = 0.999_999_999_999_999;
        match self.0 {
            ..=0.0 => serializer.serialize_u8(0),
            1.0.. => serializer.serialize_u8(1),
            chance => {
                let kept: f64 = format!("{chance:.14e}").parse().unwrap_or(chance);
                serializer.serialize_f64(kept.min(NEARLY_CERTAIN))
            }
        }
    }
}
