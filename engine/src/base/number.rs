//! The format's arithmetic: safe integers, six-place decimals and rounding.

use serde::{Deserialize, Serialize};

/// The largest whole number that every implementation holds exactly: 2^53 − 1.
pub const MAX_INT: i64 = (1 << 53) - 1;

/// How a decimal becomes a whole number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Rounding {
    #[default]
    Floor,
    Ceil,
    /// Halves go away from zero.
    Round,
    Truncate,
}

impl Rounding {
    pub fn apply(self, number: f64) -> f64 {
        let whole = match self {
            Self::Floor => number.floor(),
            Self::Ceil => number.ceil(),
            Self::Round => number.round(),
            Self::Truncate => number.trunc(),
        };
        whole + 0.0
    }
}

/// The number as an integer, if it is a safe whole one.
pub fn whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() <= MAX_INT as f64).then_some(number as i64)
}

/// Rounds to six places by the double's exact binary value, ties away from zero.
pub fn six_places(number: f64) -> f64 {
    if !number.is_finite() || number.fract() == 0.0 {
        return number + 0.0;
    }
    // A double with a fraction is `significand / 2^shift` for some positive shift.
    let bits = number.abs().to_bits();
    let significand = u128::from(bits & ((1 << 52) - 1) | (1 << 52));
    let shift = 1075 - (bits >> 52);
    if shift > 100 {
        return 0.0;
    }
    let millionths = (significand * 1_000_000 + (1 << (shift - 1))) >> shift;
    let rounded = if millionths <= MAX_INT as u128 {
        millionths as f64 / 1e6
    } else {
        // The integer is no longer exact as a double, so dividing would round twice.
        format!("{millionths}e-6").parse().unwrap_or(number.abs())
    };
    rounded.copysign(number) + 0.0
}
