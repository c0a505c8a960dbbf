//! Reads an ICU message into its parts, or says what is wrong with it.

use std::ops::Range;

use intl_pluralrules::PluralRuleType;

use super::number_style::NumberStyle;

const MAX_DEPTH: usize = 32;

pub const PLURAL_CASES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Message<'a> {
    pub(super) parts: Vec<Part<'a>>,
    /// Where each argument is named, in bytes.
    pub arguments: Vec<Range<usize>>,
    /// What ICU lets pass, but is most likely a slip.
    pub doubts: Vec<MessageFault>,
}

pub(super) enum Part<'a> {
    Text(&'a str),
    /// `#`
    Count,
    Value(&'a str),
    Number(&'a str, NumberStyle<'a>),
    Select(&'a str, Cases<'a>),
    Plural {
        name: &'a str,
        rule: PluralRuleType,
        offset: f64,
        cases: Cases<'a>,
    },
}

pub(super) type Cases<'a> = Vec<(&'a str, Vec<Part<'a>>)>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MessageFault {
    pub kind: MessageFaultKind,
    /// The bytes at fault.
    pub at: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MessageFaultKind {
    Unclosed,
    BadName,
    UnknownKind,
    BadOffset,
    CaseWithoutText,
    RepeatedCase,
    NoOther,
    TooDeep,
    StrayBrace,
    UnknownCase,
    UnknownStyle,
}

impl MessageFaultKind {
    fn at(self, at: Range<usize>) -> MessageFault {
        MessageFault { kind: self, at }
    }
}

impl<'a> Message<'a> {
    pub fn parse(text: &'a str) -> Result<Self, MessageFault> {
        let mut parser = Parser { text, at: 0, arguments: Vec::new(), doubts: Vec::new() };
        let parts = parser.parts(false, 0)?;
        Ok(Self { parts, arguments: parser.arguments, doubts: parser.doubts })
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    arguments: Vec<Range<usize>>,
    doubts: Vec<MessageFault>,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn eat(&mut self, start: &str) -> bool {
        let is_there = self.rest().starts_with(start);
        if is_there {
            self.at += start.len();
        }
        is_there
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(ends).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn skip_space(&mut self) {
        self.take_until(|letter| !letter.is_whitespace());
    }

    /// Takes the next word, and the white space around it.
    fn word(&mut self) -> (&'a str, Range<usize>) {
        self.skip_space();
        let start = self.at;
        let word = self.take_until(|letter| letter.is_whitespace() || matches!(letter, ',' | '{' | '}'));
        self.skip_space();
        (word, start..start + word.len())
    }

    /// Reads to the end, or within a case up to its closing brace.
    fn parts(&mut self, is_counted: bool, depth: usize) -> Result<Vec<Part<'a>>, MessageFault> {
        let mut parts = Vec::new();
        loop {
            let plain = self.take_until(|letter| matches!(letter, '{' | '}' | '#' | '\''));
            if !plain.is_empty() {
                parts.push(Part::Text(plain));
            }
            let start = self.at;
            if self.rest().is_empty() || depth > 0 && self.rest().starts_with('}') {
                return Ok(parts);
            } else if self.eat("{") {
                parts.push(self.placeholder(start..self.at, is_counted, depth)?);
            } else if self.eat("}") {
                self.doubts.push(MessageFaultKind::StrayBrace.at(start..self.at));
                parts.push(Part::Text("}"));
            } else if self.eat("#") {
                parts.push(if is_counted { Part::Count } else { Part::Text("#") });
            } else {
                self.apostrophe(is_counted, &mut parts);
            }
        }
    }

    /// An apostrophe before a symbol quotes the text up to the next one. Two stand for one.
    fn apostrophe(&mut self, is_counted: bool, parts: &mut Vec<Part<'a>>) {
        self.eat("'");
        let quotes = self.rest().starts_with(['{', '}']) || is_counted && self.rest().starts_with('#');
        if !quotes {
            self.eat("'");
            parts.push(Part::Text("'"));
            return;
        }
        loop {
            parts.push(Part::Text(self.take_until(|letter| letter == '\'')));
            if !self.eat("''") {
                self.eat("'");
                return;
            }
            parts.push(Part::Text("'"));
        }
    }

    fn placeholder(&mut self, brace: Range<usize>, is_counted: bool, depth: usize) -> Result<Part<'a>, MessageFault> {
        if depth >= MAX_DEPTH {
            return Err(MessageFaultKind::TooDeep.at(brace));
        }
        let (name, name_at) = self.word();
        if !self.rest().starts_with([',', '}']) {
            return Err(MessageFaultKind::Unclosed.at(brace));
        }
        if name.is_empty() {
            return Err(MessageFaultKind::BadName.at(brace));
        }
        if !name.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
            return Err(MessageFaultKind::BadName.at(name_at));
        }
        self.arguments.push(name_at);
        let part = if self.eat(",") { self.of_kind(name, &brace, is_counted, depth)? } else { Part::Value(name) };
        if self.eat("}") { Ok(part) } else { Err(MessageFaultKind::Unclosed.at(brace)) }
    }

    fn of_kind(
        &mut self,
        name: &'a str,
        brace: &Range<usize>,
        is_counted: bool,
        depth: usize,
    ) -> Result<Part<'a>, MessageFault> {
        let (kind, kind_at) = self.word();
        self.eat(",");
        self.skip_space();
        match kind {
            "number" => Ok(Part::Number(name, self.number_style())),
            "date" | "time" | "spellout" | "ordinal" | "duration" => {
                self.take_until(|letter| matches!(letter, '{' | '}'));
                Ok(Part::Value(name))
            }
            "select" => Ok(Part::Select(name, self.cases(brace, kind_at, is_counted, depth)?)),
            "plural" | "selectordinal" => {
                let rule = if kind == "plural" { PluralRuleType::CARDINAL } else { PluralRuleType::ORDINAL };
                let offset = self.offset()?;
                Ok(Part::Plural { name, rule, offset, cases: self.cases(brace, kind_at, true, depth)? })
            }
            _ => Err(MessageFaultKind::UnknownKind.at(kind_at)),
        }
    }

    fn number_style(&mut self) -> NumberStyle<'a> {
        let mut style = NumberStyle::default();
        self.eat("::");
        loop {
            self.skip_space();
            let start = self.at;
            let token = self.take_until(|letter| letter.is_whitespace() || matches!(letter, '{' | '}'));
            if token.is_empty() {
                return style;
            }
            if style.apply(token).is_none() {
                self.doubts.push(MessageFaultKind::UnknownStyle.at(start..self.at));
            }
        }
    }

    fn offset(&mut self) -> Result<f64, MessageFault> {
        let start = self.at;
        if !self.eat("offset:") {
            return Ok(0.0);
        }
        let keyword = start..self.at;
        let offset: Option<f64> = self.word().0.parse().ok();
        offset.filter(|offset| offset.is_finite()).ok_or(MessageFaultKind::BadOffset.at(keyword))
    }

    fn cases(
        &mut self,
        brace: &Range<usize>,
        kind_at: Range<usize>,
        is_counted: bool,
        depth: usize,
    ) -> Result<Cases<'a>, MessageFault> {
        let is_plural = &self.text[kind_at.clone()] != "select";
        let mut cases = Cases::new();
        loop {
            let (key, key_at) = self.word();
            if key.is_empty() {
                break;
            }
            let has_other = cases.iter().any(|(earlier, _)| *earlier == "other");
            if !self.eat("{") {
                let fault = match has_other {
                    true => MessageFaultKind::Unclosed.at(brace.clone()),
                    false => MessageFaultKind::CaseWithoutText.at(key_at),
                };
                return Err(fault);
            }
            let opening = self.at - 1..self.at;
            if cases.iter().any(|(earlier, _)| *earlier == key) {
                return Err(MessageFaultKind::RepeatedCase.at(key_at));
            }
            if is_plural && !PLURAL_CASES.contains(&key) && exact_case(key).is_none() {
                self.doubts.push(MessageFaultKind::UnknownCase.at(key_at));
            }
            cases.push((key, self.parts(is_counted, depth + 1)?));
            if !self.eat("}") {
                return Err(MessageFaultKind::Unclosed.at(opening));
            }
        }
        if cases.iter().any(|(key, _)| *key == "other") {
            Ok(cases)
        } else {
            Err(MessageFaultKind::NoOther.at(kind_at))
        }
    }
}

/// The number of a case such as `=0`.
pub(super) fn exact_case(key: &str) -> Option<f64> {
    key.strip_prefix('=')?.parse().ok()
}
