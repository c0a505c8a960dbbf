//! Numbers with the decimal and thousands separators of the user's language.

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;

use super::Unreadable;
use crate::text::{language, plain_number};

/// Marks that group thousands in some language, and start the decimals in none.
const ONLY_GROUPING: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

struct Separators {
    decimal: char,
    grouping: char,
}

impl Separators {
    /// They are read off a sample number, since the formatter doesn't give them out.
    fn of_language() -> Self {
        let locale: Locale = language().to_string().parse().unwrap_or(Locale::UNKNOWN);
        let mut sample = Decimal::from(123_456);
        sample.multiply_pow10(-1);
        let written = DecimalFormatter::try_new(locale.into(), Default::default())
            .map(|formatter| formatter.format(&sample).to_string())
            .unwrap_or_default();
        let mut marks = written.chars().filter(|mark| !mark.is_numeric());
        let grouping = marks.next().unwrap_or(',');
        let decimal = if marks.next() == Some(',') { ',' } else { '.' };
        Self { decimal, grouping }
    }
}

/// A number as a box shows it, which reads back as itself.
pub fn write_number(number: f64) -> String {
    plain_number(number)
}

/// How many of some characters belong to the number that they start with.
pub(super) fn number_length(text: &[char]) -> usize {
    let digits_at = |start: usize| text.iter().skip(start).take_while(|letter| letter.is_ascii_digit()).count();
    let mut length = digits_at(0);
    while let Some(mark) = text.get(length) {
        let digits = digits_at(length + 1);
        let is_point = matches!(mark, '.' | ',') && digits > 0;
        let is_gap = ONLY_GROUPING.contains(mark) && length > 0 && digits == 3;
        if !is_point && !is_gap {
            break;
        }
        length += 1 + digits;
    }
    length
}

/// Whether digits are in groups as thousands are written. India has pairs before the last three.
fn is_grouped(groups: &[&str]) -> bool {
    let [first, middle @ .., last] = groups else { return false };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && middle.iter().all(|group| (2..=3).contains(&group.len()))
        && last.len() == 3
}

/// Reads digits with separators between them. The language only decides where the digits don't: `1,5` is one and a
/// half everywhere, and `1,000` is a thousand where commas group.
pub(super) fn read_number(text: &str) -> Result<f64, Unreadable> {
    let unclear = || Unreadable::UnclearSeparator(text.into());
    let marks: Vec<char> = text.chars().filter(|letter| !letter.is_ascii_digit()).collect();
    let groups: Vec<&str> = text.split(|letter: char| !letter.is_ascii_digit()).collect();
    let has_decimals = match marks[..] {
        [] => false,
        [.., last] if ONLY_GROUPING.contains(&last) => false,
        [only] if is_grouped(&groups) => match Separators::of_language() {
            separators if separators.decimal == only => true,
            separators if separators.grouping == only => false,
            _ => return Err(unclear()),
        },
        [_] => true,
        [.., before, last] => before != last,
    };
    let (whole, decimals) = groups.split_at(groups.len() - usize::from(has_decimals));
    let grouping = &marks[..whole.len() - 1];
    if !grouping.is_empty() && (!is_grouped(whole) || grouping.iter().any(|mark| *mark != grouping[0])) {
        return Err(unclear());
    }
    format!("0{}.{}0", whole.concat(), decimals.concat()).parse().map_err(|_| unclear())
}
