//! A part of a document as it is written, which knows its place.

use sheaf_engine::Json;
use sheaf_engine::formula::{Expr, parse};
use sheaf_engine::schema::{Role, Word, segment};
use sheaf_files::pack_folder::Part;

use super::source::Source;
use super::{Sources, Spot};

#[derive(Clone)]
pub(super) struct Node<'a> {
    pub source: &'a Source,
    /// A JSON Pointer within the document.
    pub at: String,
    pub json: &'a Json,
}

/// What a part of a pack belongs to, by the ID that is written for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder<'a> {
    Item(&'a str),
    Type(&'a str),
    Rules,
}

impl<'a> Node<'a> {
    pub fn top(source: &'a Source) -> Self {
        Self { source, at: String::new(), json: &source.json }
    }

    pub fn at(source: &'a Source, at: &str) -> Option<Self> {
        Some(Self { source, at: at.into(), json: source.json.pointer(at)? })
    }

    /// What is under a key, or under several with `/` between them.
    pub fn get(&self, path: &str) -> Option<Self> {
        let json = self.json.pointer(&format!("/{path}"))?;
        Some(Self { source: self.source, at: format!("{}/{path}", self.at), json })
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.json.get(key)?.as_str()
    }

    pub fn has(&self, key: &str) -> bool {
        self.json.get(key).is_some()
    }

    pub fn parent(&self) -> Option<Self> {
        Self::at(self.source, self.at.rsplit_once('/')?.0)
    }

    /// The members of a list. Any other value is its own only member.
    pub fn members(&self) -> Vec<Self> {
        let Json::Array(members) = self.json else { return vec![self.clone()] };
        let member = |(position, json)| Self { source: self.source, at: format!("{}/{position}", self.at), json };
        members.iter().enumerate().map(member).collect()
    }

    pub fn children(&self) -> Vec<(&'a str, Self)> {
        let entry = |(key, json): (&'a String, &'a Json)| {
            (key.as_str(), Self { source: self.source, at: format!("{}{}", self.at, segment(key)), json })
        };
        self.json.as_object().into_iter().flatten().map(entry).collect()
    }

    /// The members of the list under a key.
    pub fn list(&self, path: &str) -> Vec<Self> {
        self.get(path).map(|list| list.members()).unwrap_or_default()
    }

    /// The entries of the map under a key.
    pub fn entries(&self, path: &str) -> Vec<(&'a str, Self)> {
        self.get(path).map(|map| map.children()).unwrap_or_default()
    }

    /// The keys and positions that lead to it.
    pub fn path(&self) -> Vec<&str> {
        self.at.split('/').skip(1).collect()
    }

    pub fn holds(&self, other: &Self) -> bool {
        std::ptr::eq(self.source, other.source)
            && other.at.strip_prefix(&self.at).is_some_and(|rest| rest.starts_with('/'))
    }

    pub fn holder(&self) -> Holder<'a> {
        let top = Self::top(self.source);
        if self.source.part == Part::Item {
            return Holder::Item(top.text("override").or(top.text("id")).unwrap_or_default());
        }
        let of_type = top.entries("contentTypes").into_iter().find(|(_, of)| of.holds(self));
        of_type.map_or(Holder::Rules, |(name, _)| Holder::Type(name))
    }

    /// The ID that a formula gives, if it is no more than that.
    pub fn literal_id(&self) -> Option<String> {
        match parse(self.json.as_str()?).ok()? {
            Expr::String { value } => Some(value.to_string()),
            Expr::Ref { id } => Some(id.to_string()),
            _ => None,
        }
    }

    pub fn spot(&self) -> Spot {
        self.source.spot(&self.at, false)
    }

    pub fn key_spot(&self) -> Spot {
        self.source.spot(&self.at, true)
    }
}

impl Sources {
    /// The words of the rules and the items.
    pub(super) fn words(&self) -> impl Iterator<Item = (&Source, &Word)> {
        let documents = self.all.iter().filter(|source| matches!(source.part, Part::Rules | Part::Item));
        documents.flat_map(|source| source.outline.words.iter().map(move |word| (&**source, word)))
    }

    fn records(&self, key: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<Node<'_>> {
        let names = self.words().filter(|(_, word)| word.role == Role::Name && is_wanted(&word.text));
        names.filter_map(|(source, word)| Node::at(source, word.at.strip_suffix(key)?.strip_suffix('/')?)).collect()
    }

    /// The parts that have a name under one of the format's own keys.
    pub(super) fn with_key(&self, key: &str) -> Vec<Node<'_>> {
        self.records(key, |_| true)
    }

    /// The parts of one kind, such as those whose `op` is `option`.
    pub(super) fn with_word(&self, key: &str, word: &str) -> Vec<Node<'_>> {
        self.records(key, |written| written == word)
    }

    /// The entries of a map that the rules files have between them.
    pub(super) fn section(&self, name: &str) -> Vec<(&str, Node<'_>)> {
        self.of(Part::Rules).flat_map(|source| Node::top(source).entries(name)).collect()
    }

    /// The parts that are listed under a key, such as `choices`, and have an ID.
    pub(super) fn listed_under(&self, key: &str) -> Vec<Node<'_>> {
        let mut listed = self.with_key("id");
        listed.retain(|node| matches!(node.path()[..], [.., list, at] if list == key && at.parse::<usize>().is_ok()));
        listed
    }
}
