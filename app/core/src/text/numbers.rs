//! Numbers as they are shown.

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use sheaf_engine::Literal;
use sheaf_engine::model::Format;

use super::language;

/// Gives some plain digits, such as `1.5`, the decimal separator of a language.
///
/// The digits stay Latin and ungrouped, so that a number can be typed again as it is shown.
pub(super) fn localized(digits: String, language: impl FnOnce() -> String) -> String {
    if !digits.contains('.') {
        return digits;
    }
    let local = digits.parse().ok().and_then(|digits| in_language(&digits, &language(), GroupingStrategy::Never));
    local.unwrap_or(digits)
}

/// Digits with the separators of a language.
pub(super) fn in_language(digits: &Decimal, language: &str, grouping: GroupingStrategy) -> Option<String> {
    let locale: Locale = format!("{language}-u-nu-latn").parse().ok()?;
    Some(DecimalFormatter::try_new(locale.into(), grouping.into()).ok()?.format(digits).to_string())
}

/// A number in a display format and the user's language, with a true minus sign.
pub fn format_number(number: f64, format: &Format) -> String {
    let size = number.abs();
    let decimal = |digits| localized(digits, || language().to_string());
    let digits = match format {
        Format::Percent => format!("{}%", decimal(size.to_string())),
        Format::Fraction => fraction(size).unwrap_or_else(|| decimal(size.to_string())),
        _ => decimal(Literal::number(size).to_string()),
    };
    match format {
        _ if number < 0.0 => format!("−{digits}"),
        Format::Signed | Format::Bands(_) if number > 0.0 => format!("+{digits}"),
        _ => digits,
    }
}

/// `1/4` or `2 1/2`, if a small denominator fits within the six places that decimals keep.
fn fraction(size: f64) -> Option<String> {
    let part = size.fract();
    let denominator = (2..=100)
        .map(f64::from)
        .find(|denominator| ((part * denominator).round() / denominator - part).abs() < 1e-6)?;
    let fraction = Some((part * denominator).round())
        .filter(|numerator| *numerator > 0.0)
        .map(|numerator| format!("{numerator}/{denominator}"))?;
    Some(if size < 1.0 { fraction } else { format!("{} {fraction}", size.trunc()) })
}

pub fn plain_number(number: f64) -> String {
    format_number(number, &Format::Plain)
}
