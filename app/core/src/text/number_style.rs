//! How a message's `{n, number, …}` is written: ICU's named styles and its number skeletons.

use icu_decimal::input::{Decimal, SignDisplay};
use icu_decimal::options::GroupingStrategy;

use super::numbers::in_language;

/// No message needs more places or leading zeros.
const MAX_DIGITS: usize = 20;

/// The stems that change nothing here: a number in short or scientific form is written out in full.
const PASSED_OVER: [&str; 10] = [
    "K",
    "KK",
    "compact-short",
    "compact-long",
    "notation-simple",
    "scientific",
    "engineering",
    "base-unit",
    "decimal-auto",
    "latin",
];

#[derive(Debug, Clone, Copy)]
enum Precision {
    /// The fewest and the most places after the point.
    Places(i16, i16),
    /// The fewest and the most significant digits.
    Digits(i16, i16),
}

#[derive(Debug, Clone, Copy)]
enum Rounding {
    HalfUp,
    HalfEven,
    Ceiling,
    Floor,
    Up,
    Down,
}

#[derive(Debug, Clone)]
pub(super) struct NumberStyle<'a> {
    scale: Option<f64>,
    is_percent: bool,
    /// A currency's code or a unit's ID.
    unit: Option<&'a str>,
    sign: SignDisplay,
    grouping: GroupingStrategy,
    precision: Option<Precision>,
    /// Whether a whole number goes without its zeros after the point.
    trims_whole: bool,
    rounding: Rounding,
    whole_digits: i16,
}

impl Default for NumberStyle<'_> {
    fn default() -> Self {
        Self {
            scale: None,
            is_percent: false,
            unit: None,
            sign: SignDisplay::Auto,
            grouping: GroupingStrategy::Auto,
            precision: None,
            trims_whole: false,
            rounding: Rounding::HalfUp,
            whole_digits: 1,
        }
    }
}

/// The fewest and the most digits of `00##`, or of `@@*`, which has no most.
fn digit_range(pattern: &str, required: char) -> Option<(i16, i16)> {
    let optional = pattern.trim_start_matches(required);
    let most = match optional {
        "*" | "+" => MAX_DIGITS,
        _ if optional.bytes().all(|byte| byte == b'#') => pattern.len(),
        _ => return None,
    };
    let fewest = pattern.len() - optional.len();
    Some((fewest.min(MAX_DIGITS) as i16, most.min(MAX_DIGITS) as i16))
}

impl<'a> NumberStyle<'a> {
    /// Takes in one word of a style. The result is `None` if the word means nothing.
    pub(super) fn apply(&mut self, token: &'a str) -> Option<()> {
        let (stem, option) = token.split_once('/').unwrap_or((token, ""));
        match stem {
            "percent" | "%" | "%x100" => self.is_percent = true,
            "scale" => self.scale = Some(option.parse().ok()?),
            "currency" | "unit" => self.unit = Some(option),
            "measure-unit" => self.unit = Some(option.split_once('-')?.1),
            "integer" | "precision-integer" => self.precision = Some(Precision::Places(0, 0)),
            "precision-unlimited" => self.precision = Some(Precision::Places(0, MAX_DIGITS as i16)),
            "integer-width" => self.whole_digits = digit_range(option.trim_start_matches(['*', '+', '#']), '0')?.0,
            "sign-auto" | "sign-accounting" | "()" => self.sign = SignDisplay::Auto,
            "sign-always" | "+!" | "sign-accounting-always" | "()!" => self.sign = SignDisplay::Always,
            "sign-never" | "+_" => self.sign = SignDisplay::Never,
            "sign-except-zero" | "+?" | "sign-accounting-except-zero" | "()?" => self.sign = SignDisplay::ExceptZero,
            "sign-negative" | "+-" => self.sign = SignDisplay::Negative,
            "group-off" | ",_" => self.grouping = GroupingStrategy::Never,
            "group-min2" | ",?" => self.grouping = GroupingStrategy::Min2,
            "group-auto" | "group-thousands" | "group-on-aligned" | ",!" => self.grouping = GroupingStrategy::Auto,
            "rounding-mode-half-up" => self.rounding = Rounding::HalfUp,
            "rounding-mode-half-even" => self.rounding = Rounding::HalfEven,
            "rounding-mode-ceiling" => self.rounding = Rounding::Ceiling,
            "rounding-mode-floor" => self.rounding = Rounding::Floor,
            "rounding-mode-up" => self.rounding = Rounding::Up,
            "rounding-mode-down" => self.rounding = Rounding::Down,
            _ if PASSED_OVER.contains(&stem) || stem.starts_with("unit-width-") => {}
            _ if stem.starts_with('0') => self.whole_digits = digit_range(stem, '0')?.0,
            _ if stem.starts_with('@') => {
                let (fewest, most) = digit_range(stem, '@')?;
                self.precision = Some(Precision::Digits(fewest, most));
            }
            _ => {
                let (fewest, most) = digit_range(stem.strip_prefix('.')?, '0')?;
                self.precision = Some(Precision::Places(fewest, most));
            }
        }
        self.trims_whole |= option == "w";
        Some(())
    }

    fn round(&self, number: &mut Decimal, position: i16) {
        match self.rounding {
            Rounding::HalfUp if number.digit_at(position - 1) >= 5 => number.expand(position),
            Rounding::HalfUp | Rounding::Down => number.trunc(position),
            Rounding::HalfEven => number.round(position),
            Rounding::Ceiling => number.ceil(position),
            Rounding::Floor => number.floor(position),
            Rounding::Up => number.expand(position),
        }
    }

    fn digits(&self, number: f64) -> Option<Decimal> {
        // A percentage is of a ratio, unless the style scales it itself.
        let scale = self.scale.unwrap_or(if self.is_percent { 100.0 } else { 1.0 });
        // Nine places drop the error that scaling a binary fraction leaves.
        let mut digits: Decimal = format!("{:.9}", number * scale).parse().ok()?;
        let usual = Precision::Places(0, if self.is_percent { 0 } else { 3 });
        let (shown, kept) = match self.precision.unwrap_or(usual) {
            Precision::Places(fewest, most) => (-fewest, -most),
            Precision::Digits(fewest, most) => {
                let first = digits.nonzero_magnitude_start();
                (first - fewest + 1, first - most + 1)
            }
        };
        self.round(&mut digits, kept);
        digits.trim_end();
        digits.pad_end(shown);
        if self.trims_whole {
            digits.trim_end_if_integer();
        }
        digits.pad_start(self.whole_digits);
        Some(digits.with_sign_display(self.sign))
    }

    pub(super) fn format(&self, number: f64, language: &str) -> String {
        let digits = self.digits(number).and_then(|digits| in_language(&digits, language, self.grouping));
        let digits = digits.unwrap_or_else(|| number.to_string());
        match (self.unit, language.split('-').next()) {
            (Some(unit), _) => format!("{digits}\u{a0}{unit}"),
            _ if !self.is_percent => digits,
            (_, Some("cs" | "da" | "de" | "es" | "fi" | "fr" | "nb" | "ru" | "sv")) => format!("{digits}\u{a0}%"),
            _ => format!("{digits}%"),
        }
    }
}
