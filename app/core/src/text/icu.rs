//! Formats ICU messages: arguments, `select`, `plural`, `selectordinal` and `number`.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::message::{Cases, Message, Part, exact_case};
use super::number_style::NumberStyle;
use super::numbers::localized;

/// The value of a placeholder. A missing one is empty text.
#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Text(String),
    Number(f64),
}

impl Default for Argument {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Text(flag.to_string())
    }
}

impl std::fmt::Display for Argument {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// Formats a message. The result is `None` if the message isn't well formed.
pub fn format_message(message: &str, language: &str, arguments: &dyn Fn(&str) -> Argument) -> Option<String> {
    if !message.contains(['{', '\'']) {
        return Some(message.into());
    }
    let mut formatter = Formatter { language, arguments, text: String::with_capacity(message.len()) };
    formatter.write(&Message::parse(message).ok()?.parts, None);
    Some(formatter.text)
}

/// A message that reads as this text, whatever it holds.
pub fn escape_message(text: &str) -> String {
    let text = text.replace('\'', "''");
    match text.find(['{', '}']) {
        Some(brace) => format!("{}'{}'", &text[..brace], &text[brace..]),
        None => text,
    }
}

struct Formatter<'a> {
    language: &'a str,
    arguments: &'a dyn Fn(&str) -> Argument,
    text: String,
}

impl Argument {
    fn as_number(&self) -> Option<f64> {
        match self {
            Self::Text(text) => text.parse().ok().filter(|number: &f64| number.is_finite()),
            Self::Number(number) => Some(*number),
        }
    }
}

/// The parts of the case with this key, else of `other`.
fn case<'c, 'a>(cases: &'c Cases<'a>, wanted: &str) -> &'c [Part<'a>] {
    let keyed = |wanted: &str| cases.iter().find(|(key, _)| *key == wanted);
    keyed(wanted).or_else(|| keyed("other")).map_or(&[], |(_, parts)| parts)
}

impl Formatter<'_> {
    /// `count` is what `#` stands for.
    fn write(&mut self, parts: &[Part], count: Option<&Argument>) {
        for part in parts {
            match part {
                Part::Text(text) => self.text.push_str(text),
                Part::Count => self.write_number(count.unwrap_or(&Argument::default()), &NumberStyle::default()),
                Part::Value(name) => match (self.arguments)(name) {
                    Argument::Text(text) => self.text.push_str(&text),
                    Argument::Number(number) => self.text += &localized(number.to_string(), || self.language.into()),
                },
                Part::Number(name, style) => self.write_number(&(self.arguments)(name), style),
                Part::Select(name, cases) => self.write(case(cases, &(self.arguments)(name).to_string()), count),
                Part::Plural { name, rule, offset, cases } => self.write_plural(name, *rule, *offset, cases),
            }
        }
    }

    fn write_number(&mut self, value: &Argument, style: &NumberStyle) {
        self.text += &value.as_number().map_or_else(|| value.to_string(), |number| style.format(number, self.language));
    }

    fn write_plural(&mut self, name: &str, rule: PluralRuleType, offset: f64, cases: &Cases) {
        let value = (self.arguments)(name);
        let Some(number) = value.as_number() else { return self.write(case(cases, "other"), Some(&value)) };
        let exact = cases.iter().map(|(key, _)| *key).find(|key| exact_case(key) == Some(number));
        let key = exact.unwrap_or_else(|| self.category(number - offset, rule));
        self.write(case(cases, key), Some(&Argument::Number(number - offset)));
    }

    fn category(&self, number: f64, rule: PluralRuleType) -> &'static str {
        let category = self.language.parse::<LanguageIdentifier>().ok().and_then(|tag| {
            let language = LanguageIdentifier::from_parts(tag.language, None, None, &[]);
            PluralRules::create(language, rule).ok()?.select(number).ok()
        });
        match category {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }
}
