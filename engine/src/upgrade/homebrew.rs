//! What each step does to a character's homebrew or an add-on, which stays JSON so that the rest of it is untouched.
//!
//! Linking has noted what each piece of the homebrew is, so nothing here goes by the names of the format's keys.

use serde_json::json;

use super::Step;
use super::lineage::Lineage;
use super::saved::mapped;
use super::script::qualified;
use crate::base::{Id, Json, JsonObject, Literal, Pointer, SPEC_VERSION};
use crate::formula::{Expr, parse};
use crate::model::{Character, HOMEBREW, PackRelease};
use crate::ruleset::{Kind, Mention, Mentions, Rules, Ruleset};

/// The rules with a character's homebrew on top, as far as it loads there.
pub(super) fn survey(ruleset: &Ruleset, character: &Character) -> Option<Rules> {
    let homebrew = character.homebrew.as_ref()?;
    let pinned = character.packs.iter().filter_map(|pin| ruleset.packs.get(&pin.id));
    let dependencies: JsonObject =
        pinned.map(|pack| (pack.manifest.id.to_string(), pack.manifest.version.as_str().into())).collect();
    let release = json!({
        "manifest": {
            "id": HOMEBREW, "version": "0.0.0", "specVersion": SPEC_VERSION, "license": "", "defaultLanguage": "",
            "dependencies": dependencies,
        },
        "rules": homebrew["rules"],
        "content": homebrew["content"].as_array().map_or(&[][..], Vec::as_slice),
    });
    ruleset.beneath_despite_problems(&PackRelease::from_json(&release).ok()?)
}

/// A key or a text in the homebrew that linking noted.
struct Piece<'a> {
    mention: Mention,
    text: &'a str,
    /// The place of the text in the character. A key has that of its entry.
    at: Pointer,
    /// For a key, the place of its map and the entry's value.
    entry: Option<(Pointer, &'a Json)>,
}

impl Piece<'_> {
    fn is_formula(&self) -> bool {
        match self.mention {
            Mention::Formula | Mention::ContentFormula => true,
            Mention::Reference(_) | Mention::Tag | Mention::ItemField | Mention::StateKey => false,
        }
    }

    fn renamed(&self, to: &Id) -> Edit {
        match &self.entry {
            Some((map, _)) => Edit::RenameKey { map: map.clone(), from: self.text.into(), to: to.clone() },
            None => Edit::Put(to.as_str().into()),
        }
    }

    /// A formula as canonical text, if rewriting its nodes changes it.
    fn rewritten(&self, rewrite: &dyn Fn(&mut Expr)) -> Option<Edit> {
        fn visit(node: &mut Expr, rewrite: &dyn Fn(&mut Expr)) {
            rewrite(node);
            for child in node.children_mut() {
                visit(child, rewrite);
            }
        }
        let before = parse(self.text).ok()?;
        let mut after = before.clone();
        visit(&mut after, rewrite);
        (after != before).then(|| Edit::Put(after.to_string().into()))
    }

    /// Renames an item field or a state key, which formulas read as a member of `root`.
    fn with_member_renamed(&self, mention: Mention, root: &str, from: &Id, to: &Id) -> Option<Edit> {
        if !self.is_formula() {
            return (self.mention == mention && *from == self.text).then(|| self.renamed(to));
        }
        self.rewritten(&|node| {
            if let Expr::Name { path } = node
                && let [head, member, ..] = &mut path[..]
                && *head == root
                && member == from
            {
                member.clone_from(to);
            }
        })
    }
}

/// Adds the pieces of some JSON in written order.
fn gather<'a>(json: &'a Json, at: Pointer, mentions: &Mentions, pieces: &mut Vec<Piece<'a>>) {
    match json {
        Json::String(text) => {
            if let Some(&mention) = mentions.values.get(&at) {
                pieces.push(Piece { mention, text, at, entry: None });
            }
        }
        Json::Array(members) => {
            for (position, member) in members.iter().enumerate() {
                gather(member, at.join(position), mentions, pieces);
            }
        }
        Json::Object(entries) => {
            for (key, value) in entries {
                let place = at.join(key);
                if let Some(&mention) = mentions.keys.get(&place) {
                    pieces.push(Piece { mention, text: key, at: place.clone(), entry: Some((at.clone(), value)) });
                }
                gather(value, place, mentions, pieces);
            }
        }
        Json::Null | Json::Bool(_) | Json::Number(_) => {}
    }
}

enum Edit {
    Put(Json),
    RenameKey { map: Pointer, from: Id, to: Id },
    RemoveKey { map: Pointer, key: Id },
}

impl Edit {
    fn make(self, homebrew: &mut Json, at: &Pointer, mentions: &mut Mentions) {
        match self {
            Self::Put(value) => {
                if let Some(part) = part_at(homebrew, at) {
                    *part = value;
                }
            }
            Self::RemoveKey { map, key } => {
                if let Some(Json::Object(entries)) = part_at(homebrew, &map) {
                    entries.shift_remove(key.as_str());
                }
            }
            Self::RenameKey { map, from, to } => {
                if let Some(Json::Object(entries)) = part_at(homebrew, &map) {
                    for (key, value) in std::mem::take(entries) {
                        entries.insert(if from == key.as_str() { to.to_string() } else { key }, value);
                    }
                }
                mentions.move_entry(at, &map.join(to));
            }
        }
    }
}

pub(super) fn root() -> Pointer {
    "/homebrew".into()
}

fn part_at<'a>(homebrew: &'a mut Json, at: &Pointer) -> Option<&'a mut Json> {
    homebrew.pointer_mut(&at.below(&root())?)
}

/// A renaming of something that homebrew refers to.
struct Renaming<'a> {
    rewriting: &'a Rewriting<'a>,
    /// A tag has no kind, and no pack.
    kind: Option<Kind>,
    from: Id,
    to: Id,
}

impl Renaming<'_> {
    fn edit_for(&self, piece: &Piece) -> Option<Edit> {
        let is_of_kind = match piece.mention {
            Mention::Formula => return piece.rewritten(&|node| self.rewrite(node, false)),
            Mention::ContentFormula => {
                return piece.rewritten(&|node| self.rewrite(node, self.kind == Some(Kind::Content)));
            }
            Mention::Reference(Kind::Template) => self.kind == Some(Kind::Content),
            Mention::Reference(kind) => self.kind == Some(kind),
            Mention::Tag => self.kind.is_none(),
            Mention::ItemField | Mention::StateKey => false,
        };
        (is_of_kind && self.is_named(piece.text)).then(|| piece.renamed(&self.to))
    }

    /// Whether a reference, as homebrew writes it, is to the thing.
    fn is_named(&self, written: &str) -> bool {
        let Rewriting { rules, owner, .. } = self.rewriting;
        let elsewhere = |kind| rules.resolve(kind, owner, written).is_some_and(|found| found != self.from);
        self.from == written || self.from.local() == written && !self.kind.is_some_and(elsewhere)
    }

    /// With `strings_are_references`, a string names the thing even without its pack.
    fn rewrite(&self, node: &mut Expr, strings_are_references: bool) {
        if let Expr::String { value } = node {
            if self.from == value.as_str() || strings_are_references && self.is_named(value) {
                *value = self.to.to_string();
            }
        } else if let Expr::Ref { id } = node {
            if self.kind.is_some() && self.is_named(id) {
                *id = self.to.clone();
            }
        } else if let Expr::Name { path } = node
            && self.kind == Some(Kind::Field)
            && self.is_named(&path.join("."))
        {
            *path = self.to.local().split('.').map(Id::from).collect();
        }
    }
}

/// One step, on its way through the `rules` and `content` of homebrew or an add-on.
pub(super) struct Rewriting<'a> {
    /// The script's pack.
    pub pack: &'a Id,
    pub step: &'a Step,
    /// The pack that is rewritten.
    pub owner: &'a str,
    /// The rules in which its references are looked up.
    pub rules: &'a Rules,
    pub lineage: &'a Lineage,
}

impl Rewriting<'_> {
    /// Gives the places that it changed.
    pub fn apply(&self, document: &mut Json, mentions: &mut Mentions) -> Vec<Pointer> {
        let mut pieces = Vec::new();
        gather(document, root(), mentions, &mut pieces);
        let mut edits = Vec::new();
        for piece in pieces {
            if let Some(edit) = self.edit_for(&piece, self.item_at(document, &piece.at).as_ref()) {
                edits.push((piece.at, edit));
            }
        }
        let changed = edits.iter().map(|(at, _)| at.clone()).collect();
        // The last piece goes first, so that what lies under a key is reached before the key changes.
        for (at, edit) in edits.into_iter().rev() {
            edit.make(document, &at, mentions);
        }
        changed
    }

    /// The item that a place defines or overrides, if it is in one.
    fn item_at(&self, document: &Json, at: &Pointer) -> Option<Id> {
        let position: usize = at.below(&root().join("content"))?.split('/').nth(1)?.parse().ok()?;
        let item = &document["content"][position];
        match item["override"].as_str() {
            Some(other) => self.rules.resolve(Kind::Content, self.owner, other),
            None => Some(Id::qualify(self.owner, item["id"].as_str()?)),
        }
    }

    fn edit_for(&self, piece: &Piece, item: Option<&Id>) -> Option<Edit> {
        let id = |written| qualified(self.pack, written);
        let rename = |kind, from, to| Renaming { rewriting: self, kind, from, to }.edit_for(piece);
        let is_in_type = |of| item.is_some_and(|item| self.lineage.is_of_type(self.pack, item, of));
        let item_field = |of, field: &Id| {
            let is_it = is_in_type(of) && piece.mention == Mention::ItemField && *field == piece.text;
            piece.entry.as_ref().filter(|_| is_it)
        };
        match self.step {
            Step::RenameContent { from, to } => rename(Some(Kind::Content), id(from), id(to)),
            Step::RenameField { from, to } => rename(Some(Kind::Field), id(from), id(to)),
            Step::RenameContentType { from, to } => rename(Some(Kind::ContentType), id(from), id(to)),
            Step::RenameAction { from, to } => rename(Some(Kind::Action), id(from), id(to)),
            Step::RenameTag { from, to } => rename(None, from.clone(), to.clone()),
            Step::RenameState { limit, from, to } => {
                if !self.lineage.is_within(self.pack, limit, item?, &[]) {
                    return None;
                }
                piece.with_member_renamed(Mention::StateKey, "self", from, to)
            }
            Step::RenameItemField { of, from, to } => {
                if !is_in_type(of) {
                    return None;
                }
                piece.with_member_renamed(Mention::ItemField, "item", from, to)
            }
            Step::RemoveItemField { of, field } => {
                let (map, _) = item_field(of, field)?;
                Some(Edit::RemoveKey { map: map.clone(), key: field.clone() })
            }
            Step::MapItemValues { of, field, map } => {
                let (_, value) = item_field(of, field)?;
                let before = Literal::from(Json::clone(value));
                let after = mapped(&before, map);
                (after != before).then(|| Edit::Put(json!(after)))
            }
            // These steps change only saved state.
            Step::RemoveContent { .. }
            | Step::ChangeContentType { .. }
            | Step::GrantsToCopies { .. }
            | Step::RemoveField { .. }
            | Step::SetDefault { .. }
            | Step::MapValues { .. }
            | Step::RemoveState { .. }
            | Step::MoveState { .. }
            | Step::StateToField { .. }
            | Step::RenameChoice { .. }
            | Step::RemoveChoice { .. }
            | Step::RenameOption { .. }
            | Step::RequireChoice { .. }
            | Step::AdoptStandard { .. } => None,
        }
    }
}
