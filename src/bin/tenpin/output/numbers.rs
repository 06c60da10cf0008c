//! Fractions as decimals. `core`'s own formatting of an `f64` would cost 20 KB.

use core::fmt::{self, Display};

/// A number that is not negative, rounded to so many decimals. It takes a width.
pub struct Fixed(pub f64, pub u32);

impl Display for Fixed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (unit, decimals) = (10u64.pow(self.1), self.1 as usize);
        let scaled = (self.0 * unit as f64 + 0.5) as u64;
        let width = out.width().unwrap_or(0).saturating_sub(decimals + 1);
        write!(out, "{:width$}.{:0decimals$}", scaled / unit, scaled % unit)
    }
}

/// A chance in words. Only what is certain is 100%, and only what is impossible is 0%.
pub struct Percent(pub f64);

impl Display for Percent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            0.0 => out.write_str("0%"),
            1.0 => out.write_str("100%"),
            ..0.0001 => out.write_str("less than 0.01%"),
            0.999.. => out.write_str("more than 99.9%"),
            chance => write!(out, "{}%", Fixed(100.0 * chance, if chance < 0.01 { 2 } else { 1 })),
        }
    }
}

/// A chance as a JSON number of 15 digits, which is 0 or 1 only if the chance is.
pub struct Exact(pub f64);

impl Display for Exact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const SCALE: u64 = 10u64.pow(15);
        if self.0 <= 0.0 || self.0 >= 1.0 {
            return out.write_str(if self.0 <= 0.0 { "0" } else { "1" });
        }
        let (mut fraction, mut zeros) = (self.0, 0);
        while fraction < 0.1 {
            (fraction, zeros) = (10.0 * fraction, zeros + 1);
        }
        let mut digits = ((fraction * SCALE as f64 + 0.5) as u64).min(SCALE - 1);
        while digits.is_multiple_of(10) {
            digits /= 10;
        }
        match zeros {
            ..6 => write!(out, "0.{:0<zeros$}{digits}", ""),
            _ => write!(out, "0.{digits}e-{zeros}"),
        }
    }
}
