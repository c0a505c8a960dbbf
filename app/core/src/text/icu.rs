//! Formats ICU messages: arguments, `select`, `plural`, `selectordinal` and `number`.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::numbers::localized;

const MAX_DEPTH: usize = 32;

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
    let mut formatter = Formatter { rest: message, language, arguments };
    formatter.message(None, 0).filter(|_| formatter.rest.is_empty())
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
    rest: &'a str,
    language: &'a str,
    arguments: &'a dyn Fn(&str) -> Argument,
}

impl<'a> Formatter<'a> {
    fn eat(&mut self, symbol: char) -> bool {
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    /// A value as the message's language writes it.
    fn shown(&self, value: &Argument) -> String {
        match value {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => localized(number.to_string(), || self.language.into()),
        }
    }

    /// Takes the next word, and the white space around it.
    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        let (word, rest) = rest
            .split_at(rest.find(|letter: char| letter.is_whitespace() || ",{}".contains(letter)).unwrap_or(rest.len()));
        self.rest = rest.trim_start();
        word
    }

    /// Reads up to a closing brace or the end. `count` is what `#` stands for.
    fn message(&mut self, count: Option<&Argument>, depth: usize) -> Option<String> {
        let mut text = String::new();
        loop {
            let plain = self
                .rest
                .bytes()
                .position(|byte| matches!(byte, b'{' | b'}' | b'#' | b'\''))
                .unwrap_or(self.rest.len());
            text.push_str(&self.rest[..plain]);
            self.rest = &self.rest[plain..];
            let Some(letter) = self.rest.chars().next().filter(|letter| *letter != '}') else { break };
            self.eat(letter);
            match (letter, count) {
                ('{', _) if depth < MAX_DEPTH => text += &self.placeholder(count, depth)?,
                ('{', _) => return None,
                ('#', Some(count)) => text += &self.shown(count),
                ('\'', _) if self.eat('\'') => text.push('\''),
                ('\'', _) if self.rest.starts_with(['{', '}']) || count.is_some() && self.rest.starts_with('#') => {
                    self.quoted(&mut text)
                }
                _ => text.push(letter),
            }
        }
        Some(text)
    }

    fn quoted(&mut self, text: &mut String) {
        while let Some(letter) = self.rest.chars().next() {
            self.eat(letter);
            if letter == '\'' && !self.eat('\'') {
                return;
            }
            text.push(letter);
        }
    }

    fn placeholder(&mut self, count: Option<&Argument>, depth: usize) -> Option<String> {
        let value = (self.arguments)(self.word());
        let kind = if self.eat(',') { self.word() } else { "" };
        let styled = self.eat(',');
        let text = match (kind, &value) {
            ("select", _) => self.branches(&[value.to_string()], count, depth)?,
            ("plural", _) => self.plural(&value, PluralRuleType::CARDINAL, depth)?,
            ("selectordinal", _) => self.plural(&value, PluralRuleType::ORDINAL, depth)?,
            (_, Argument::Number(number)) if styled => match self.word() {
                "percent" | "::percent" => format!("{}%", (number * 100.0).round()),
                "integer" => number.round().to_string(),
                style if style.contains("sign-always") || style.contains("+!") => {
                    localized(format!("{number:+}"), || self.language.into())
                }
                _ => self.shown(&value),
            },
            _ => self.shown(&value),
        };
        self.rest = self.rest.split_once('}')?.1;
        Some(text)
    }

    fn plural(&mut self, value: &Argument, rule: PluralRuleType, depth: usize) -> Option<String> {
        let offset = if self.rest.trim_start().starts_with("offset:") {
            self.word().strip_prefix("offset:")?.parse().ok()?
        } else {
            0.0
        };
        let Ok(number) = value.to_string().parse::<f64>() else { return self.branches(&[], Some(value), depth) };
        let language = self
            .language
            .parse::<LanguageIdentifier>()
            .map(|tag| LanguageIdentifier::from_parts(tag.language, None, None, &[]));
        let category =
            language.ok().and_then(|language| PluralRules::create(language, rule).ok()?.select(number - offset).ok());
        let category = match category {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        };
        self.branches(&[format!("={number}"), category.into()], Some(&Argument::Number(number - offset)), depth)
    }

    /// The branch of the first wanted key that has one, else `other`.
    fn branches(&mut self, wanted: &[String], count: Option<&Argument>, depth: usize) -> Option<String> {
        let mut branches = Vec::new();
        loop {
            let key = self.word();
            if !self.eat('{') {
                break;
            }
            branches.push((key, self.message(count, depth + 1)?));
            self.eat('}').then_some(())?;
        }
        let chosen = wanted
            .iter()
            .map(String::as_str)
            .chain(["other"])
            .find_map(|wanted| branches.iter().position(|(key, _)| *key == wanted));
        Some(branches.swap_remove(chosen?).1)
    }
}
