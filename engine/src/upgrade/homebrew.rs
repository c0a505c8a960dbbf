//! What each step does to a character's homebrew, which stays JSON so that the rest of it is untouched.

use std::sync::Arc;

use super::saved::mapped;
use super::script::qualified;
use super::{Step, Upgrade};
use crate::base::{Id, Json, Literal};
use crate::formula::{Expr, parse};
use crate::model::{HOMEBREW, Referent, ValueDecl};
use crate::ruleset::Kind;
use crate::schema::{Document, Role, Word, outline};

enum Edit {
    Put(Json),
    RenameKey(Id),
    Remove,
}

/// A renaming of something that homebrew refers to. Tags have no kind, and no pack.
struct Renaming<'a> {
    upgrade: &'a Upgrade<'a>,
    kind: Option<Kind>,
    from: Id,
    to: Id,
}

impl Renaming<'_> {
    /// Whether a reference, as homebrew writes it, is to the thing.
    fn is_named(&self, written: &str) -> bool {
        let elsewhere = |kind| {
            self.upgrade.original.rules().resolve(kind, HOMEBREW, written).is_some_and(|found| found != self.from)
        };
        self.from == written || self.from.local() == written && !self.kind.is_some_and(elsewhere)
    }

    /// `path` is the word's keys and positions, innermost first.
    fn is_a_reference(&self, word: &Word, path: &[&str], of: Option<&Referent>) -> bool {
        let is_member = path.first().is_some_and(|last| last.parse::<usize>().is_ok());
        let under = |keys: &[&str], lists: &[&str]| {
            word.role == Role::Name
                && path
                    .get(usize::from(is_member))
                    .is_some_and(|key| if is_member { lists } else { keys }.contains(key))
        };
        match self.kind {
            Some(Kind::Content) => {
                under(&["extends", "item", "template"], &["items", "templates"])
                    || matches!(of, Some(Referent::Content(_)))
            }
            Some(Kind::Field) if word.role == Role::Key => {
                matches!(path, [_, "recommend", ..] | [_, "fields", "display"])
            }
            Some(Kind::Field) => {
                under(&["target", "field", "into"], &["fields", "absorbedBy"]) || of == Some(&Referent::Field)
            }
            Some(Kind::ContentType) => under(&["type", "of"], &[]),
            Some(_) => under(&["use", "action"], &[]),
            None => under(&["tag"], &["tags", "removeTags", "choices", "rolls", "steps"]) || of == Some(&Referent::Tag),
        }
    }

    fn rewrite(&self, node: &mut Expr, is_a_source: bool) {
        match node {
            Expr::String { value }
                if self.from == value.as_str()
                    || is_a_source && self.kind == Some(Kind::Content) && self.is_named(value) =>
            {
                *value = self.to.to_string();
            }
            Expr::Ref { id } if self.kind.is_some() && self.is_named(id) => *id = self.to.clone(),
            Expr::Name { path } if self.kind == Some(Kind::Field) && self.is_named(&path.join(".")) => {
                *path = self.to.local().split('.').map(Id::from).collect();
            }
            _ => {}
        }
    }
}

/// The formula as canonical text, if the rewriting changes it.
fn rewritten(formula: &str, rewrite: &dyn Fn(&mut Expr)) -> Option<Edit> {
    fn visit(node: &mut Expr, rewrite: &dyn Fn(&mut Expr)) {
        rewrite(node);
        for child in node.children_mut() {
            visit(child, rewrite);
        }
    }
    let before = parse(formula).ok()?;
    let mut after = before.clone();
    visit(&mut after, rewrite);
    (after != before).then(|| Edit::Put(after.to_string().into()))
}

fn make(edit: Edit, document: &mut Json, at: &str) -> Option<()> {
    let (parent, key) = at.rsplit_once('/')?;
    match edit {
        Edit::Put(value) => *document.pointer_mut(at)? = value,
        Edit::Remove => {
            document.pointer_mut(parent)?.as_object_mut()?.shift_remove(key);
        }
        Edit::RenameKey(to) => {
            let map = document.pointer_mut(parent)?.as_object_mut()?;
            *map = std::mem::take(map)
                .into_iter()
                .map(|(own, value)| (if own == key { to.to_string() } else { own }, value))
                .collect();
        }
    }
    Some(())
}

impl Upgrade<'_> {
    /// Gives the places that it changed.
    pub(super) fn rewrite_homebrew(&mut self, pack: &Id, step: &Step) -> Vec<String> {
        let Some(mut homebrew) = self.character.homebrew.as_deref().cloned() else { return Vec::new() };
        let mut edits = Vec::new();
        for (section, written) in homebrew.as_object().into_iter().flatten() {
            let documents: Vec<(String, Document, &Json)> = match (section.as_str(), written) {
                ("rules", rules) => vec![("/rules".into(), Document::Rules, rules)],
                ("content", Json::Array(items)) => items
                    .iter()
                    .enumerate()
                    .map(|(at, item)| (format!("/content/{at}"), Document::Item, item))
                    .collect(),
                _ => Vec::new(),
            };
            for (root, kind, document) in documents {
                let id = document["id"].as_str().map(|id| Id::qualify(HOMEBREW, id));
                let of = id.and_then(|id| self.types.get(&id));
                let edit =
                    |word: Word| Some((self.edit_for(pack, step, &word, document, of)?, format!("{root}{}", word.at)));
                edits.extend(outline(kind, document).words.into_iter().filter_map(edit));
            }
        }
        let paths: Vec<String> = edits.iter().map(|(_, at)| format!("/homebrew{at}")).collect();
        // Last first, so that what lies under a key is reached before the key changes.
        for (edit, at) in edits.into_iter().rev() {
            make(edit, &mut homebrew, &at);
        }
        if !paths.is_empty() {
            self.character.homebrew = Some(Arc::new(homebrew));
        }
        paths
    }

    fn item_field(&self, of: &Id, name: &str) -> Option<&ValueDecl> {
        self.original.rules().item_field(self.former_types.get(of).unwrap_or(of), name).or(self.to.item_field(of, name))
    }

    /// `item_type` is that of the document, if it is an item.
    fn edit_for(&self, pack: &Id, step: &Step, word: &Word, document: &Json, item_type: Option<&Id>) -> Option<Edit> {
        let (id, path): (_, Vec<&str>) =
            (|written| qualified(pack, written), word.at.rsplit('/').filter(|key| !key.is_empty()).collect());
        let decl = match path[..] {
            [name, "fields"] | [_, name, "fields"] if word.role == Role::Value => {
                item_type.and_then(|of| self.item_field(of, name))
            }
            _ => None,
        };
        let is_formula = word.role == Role::Formula || decl.is_some_and(|decl| decl.kind.takes_formulas());
        let is_of =
            |of: Option<&Id>| item_type.is_some() && of.is_none_or(|of| item_type == Some(&qualified(pack, of)));
        let is_key = |section: &str, key: &Id| word.role == Role::Key && path == [key.as_str(), section];
        let rename_member = |section, root: &str, from: &Id, to: &Id| match () {
            () if is_key(section, from) => Some(Edit::RenameKey(to.clone())),
            () if is_formula => rewritten(&word.text, &|node| {
                if let Expr::Name { path } = node
                    && let [head, member, ..] = &mut path[..]
                    && *head == root
                    && member == from
                {
                    member.clone_from(to);
                }
            }),
            () => None,
        };
        let (kind, from, to) = match step {
            Step::RenameContent { from, to } => (Some(Kind::Content), id(from), id(to)),
            Step::RenameField { from, to } => (Some(Kind::Field), id(from), id(to)),
            Step::RenameContentType { from, to } => (Some(Kind::ContentType), id(from), id(to)),
            Step::RenameAction { from, to } => (Some(Kind::Action), id(from), id(to)),
            Step::RenameTag { from, to } => (None, from.clone(), to.clone()),
            Step::RenameState { of, from, to } if is_of(of.as_ref()) => {
                return rename_member("state", "self", from, to);
            }
            Step::RenameItemField { of, from, to } if is_of(Some(of)) => {
                return rename_member("fields", "item", from, to);
            }
            Step::RemoveItemField { of, field } if is_of(Some(of)) && is_key("fields", field) => {
                return Some(Edit::Remove);
            }
            Step::MapItemValues { of, field, map } if is_of(Some(of)) && is_key("fields", field) => {
                let before = Literal::from(document.pointer(&word.at)?.clone());
                return Some(mapped(&before, map))
                    .filter(|after| *after != before)
                    .map(|after| Edit::Put(serde_json::json!(after)));
            }
            _ => return None,
        };
        let renaming = Renaming { upgrade: self, kind, from, to };
        if is_formula {
            return rewritten(&word.text, &|node| renaming.rewrite(node, path.first() == Some(&"source")));
        }
        let is_it = renaming.is_a_reference(word, &path, decl.and_then(|decl| decl.of.as_ref()))
            && renaming.is_named(&word.text);
        is_it.then(|| {
            if word.role == Role::Key { Edit::RenameKey(renaming.to) } else { Edit::Put(renaming.to.as_str().into()) }
        })
    }
}
