//! Goes through a pack's documents by the format's shapes, for tools that check or rewrite them.
//!
//! Loading is lenient: it skips keys that it doesn't know, and stops at the first part that it can't read. An
//! [`outline`] has every fault at once, and says what each piece of text is.

mod grammar;
mod shape;
mod spelling;

pub use shape::{Record, Rule, Shape};
pub use spelling::Spelling;

use crate::base::{Json, JsonObject, Pointer};

/// The kinds of document in a pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Document {
    Manifest,
    Rules,
    Item,
    Messages,
    UpgradeScript,
}

#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub faults: Vec<Fault>,
    /// The pieces of text, in written order.
    pub words: Vec<Word>,
}

/// A piece of text in a document.
#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    /// A JSON Pointer.
    pub at: String,
    pub text: String,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A key of a map whose keys the author chooses.
    Key,
    Name,
    Formula,
    /// A formula or plain text, as the declaration that it is for decides.
    Value,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    /// A JSON Pointer.
    pub at: String,
    pub kind: FaultKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FaultKind {
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    /// None of these keys is there.
    Missing(Vec<&'static str>),
    /// A key that can't stand beside another, or beside that one's value.
    Excluded {
        key: &'static str,
        by: &'static str,
    },
    /// `text`, `formula`, `boolean`, `integer`, `number`, `value`, `list` or `map`.
    Expected(&'static str),
    UnknownWord {
        word: String,
        known: Vec<&'static str>,
    },
    Misspelt {
        text: String,
        wanted: Spelling,
        is_key: bool,
    },
    Empty,
    Repeated(String),
}

impl Document {
    pub fn shape(self) -> &'static Shape {
        match self {
            Self::Manifest => &grammar::MANIFEST,
            Self::Rules => &grammar::RULES,
            Self::Item => &grammar::ITEM,
            Self::Messages => &grammar::MESSAGES,
            Self::UpgradeScript => &grammar::UPGRADE_SCRIPT,
        }
    }
}

pub fn outline(document: Document, json: &Json) -> Outline {
    let mut walker = Walker::default();
    walker.walk(document.shape(), json);
    walker.outline
}

/// A key as part of a JSON Pointer.
pub fn segment(key: &str) -> String {
    Pointer::default().join(key).to_string()
}

#[derive(Default)]
struct Walker {
    outline: Outline,
    at: String,
    /// Under a key with a `{family}` in it, any name may have one too.
    in_family: bool,
}

impl Walker {
    fn fault(&mut self, kind: FaultKind) {
        self.outline.faults.push(Fault { at: self.at.clone(), kind });
    }

    fn word(&mut self, text: &str, role: Role) {
        self.outline.words.push(Word { at: self.at.clone(), text: text.into(), role });
    }

    fn under(&mut self, key: &str, walk: impl FnOnce(&mut Self)) {
        let length = self.at.len();
        let in_family = self.in_family;
        self.at += &segment(key);
        walk(self);
        self.at.truncate(length);
        self.in_family = in_family;
    }

    fn spelt(&mut self, text: &str, wanted: Spelling, role: Role) {
        self.word(text, role);
        if !wanted.allows(text, self.in_family) {
            self.fault(FaultKind::Misspelt { text: text.into(), wanted, is_key: role == Role::Key });
        }
    }

    fn walk(&mut self, shape: &Shape, json: &Json) {
        match (shape, json) {
            (Shape::Text(spelling), Json::String(text)) => self.spelt(text, *spelling, Role::Name),
            (Shape::Text(Spelling::Version), Json::Number(number)) => {
                self.spelt(&number.to_string(), Spelling::Version, Role::Name)
            }
            (Shape::Formula, Json::String(text)) => self.spelt(text, Spelling::Any, Role::Formula),
            (Shape::Value, Json::String(text)) => self.word(text, Role::Value),
            (Shape::Value, Json::Array(members)) if !members.iter().any(|member| member.is_array()) => {
                self.list(shape, members)
            }
            (Shape::Formula | Shape::Value | Shape::Boolean, Json::Bool(_))
            | (Shape::Formula | Shape::Value | Shape::Number, Json::Number(_))
            | (Shape::Null, Json::Null) => {}
            (Shape::Integer(least), Json::Number(number)) if number.as_i64().is_some_and(|whole| whole >= *least) => {}
            (Shape::OneOf(known), Json::String(word)) if known.split(' ').any(|own| own == word) => {
                self.word(word, Role::Name)
            }
            (Shape::OneOf(known), Json::String(word)) => {
                self.fault(FaultKind::UnknownWord { word: word.clone(), known: known.split(' ').collect() });
            }
            (Shape::Some(_), Json::Array(members)) if members.is_empty() => self.fault(FaultKind::Empty),
            (Shape::List(of) | Shape::Some(of), Json::Array(members)) => self.list(of, members),
            (Shape::Map(spelling, of), Json::Object(entries)) => {
                for (key, value) in entries {
                    self.under(key, |walker| {
                        walker.in_family |=
                            matches!(spelling, Spelling::Field | Spelling::FieldReference) && key.contains('{');
                        // Such a key may be a saved value, which can be empty.
                        if *spelling == Spelling::Any {
                            walker.word(key, Role::Key);
                        } else {
                            walker.spelt(key, *spelling, Role::Key);
                        }
                        walker.walk(of, value);
                    });
                }
            }
            (Shape::Record(record), Json::Object(entries)) => self.record(record, entries),
            (Shape::Either(forms), _) => self.walk(shape::closest(forms, json), json),
            (Shape::By(key, forms, otherwise), _) => {
                let form = forms.iter().find(|(word, _)| json.get(key).and_then(Json::as_str) == Some(word));
                self.walk(form.map_or(otherwise, |(_, form)| form), json);
            }
            (Shape::Unchecked, _) => {}
            _ => self.fault(FaultKind::Expected(shape.name())),
        }
    }

    fn list(&mut self, of: &Shape, members: &[Json]) {
        let is_a_set = matches!(of, Shape::Text(Spelling::Slug | Spelling::Tag));
        for (position, member) in members.iter().enumerate() {
            self.under(&position.to_string(), |walker| {
                walker.walk(of, member);
                let id = member.get("id").filter(|_| member.get("item").is_none());
                let repeats = |earlier: &Json| is_a_set && earlier == member || id.is_some() && earlier.get("id") == id;
                if members[..position].iter().any(repeats) {
                    walker.fault(FaultKind::Repeated(id.unwrap_or(member).as_str().unwrap_or_default().into()));
                }
            });
        }
    }

    fn record(&mut self, record: &Record, entries: &JsonObject) {
        let mut has_strays = false;
        for (key, value) in entries {
            self.under(key, |walker| match record.keys.iter().find(|(name, _)| name == key) {
                Some((_, shape)) => walker.walk(shape, value),
                None if record.rules.contains(&Rule::Open) => {}
                None => {
                    let known = record.keys.iter().map(|(name, _)| *name).filter(|name| !entries.contains_key(*name));
                    walker.fault(FaultKind::UnknownKey { key: key.clone(), known: known.collect() });
                    has_strays = true;
                }
            });
        }
        for fault in record.rules.iter().filter_map(|rule| rule.fault(entries)) {
            match fault {
                // A key that is missing beside one that is unknown is most likely that one, misspelt.
                FaultKind::Missing(_) if has_strays => {}
                FaultKind::Excluded { key, .. } => self.under(key, |walker| walker.fault(fault)),
                fault => self.fault(fault),
            }
        }
    }
}
