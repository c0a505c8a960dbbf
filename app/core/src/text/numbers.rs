use sheaf_engine::Literal;
use sheaf_engine::model::Format;

/// A number in a display format, with a true minus sign.
pub fn format_number(number: f64, format: &Format) -> String {
    let size = number.abs();
    let digits = match format {
        Format::Percent => format!("{size}%"),
        Format::Fraction => fraction(size).unwrap_or_else(|| size.to_string()),
        _ => Literal::number(size).to_string(),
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
