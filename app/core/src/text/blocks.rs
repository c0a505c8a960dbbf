//! Blocks and headlines: a pack's templates, filled from an item or a whole character.

use std::cell::RefCell;
use std::collections::HashMap;

use sheaf_engine::formula::{Record, Value};
use sheaf_engine::layout::{Row, TextKey, field_value, held_of_type};
use sheaf_engine::model::HOMEBREW;
use sheaf_engine::{Id, Literal, tag_matches};

use super::names::list;
use super::wording::plainly;
use super::{Argument, Wording, format_message};

/// Whether a placeholder's name spells an ID, with `_` for its dots and hyphens.
fn spells(name: &str, id: &str) -> bool {
    name.len() == id.len()
        && name.bytes().eq(id.bytes().map(|byte| if matches!(byte, b'.' | b'-') { b'_' } else { byte }))
}

fn plain(value: &Literal) -> Argument {
    match value {
        Literal::List(members) => list(members.iter().map(Literal::to_string)).into(),
        other => other.as_number().map_or_else(|| other.to_string().into(), Argument::Number),
    }
}

/// Answers `has_<argument>` from the other arguments.
fn with_presence(arguments: impl Fn(&str) -> Option<Argument>) -> impl Fn(&str) -> Argument {
    // A message mostly asks whether there is an argument, and then for the argument.
    let known = RefCell::new(HashMap::<String, Option<Argument>>::new());
    move |name| {
        let argument = |name: &str| known.borrow_mut().entry(name.into()).or_insert_with(|| arguments(name)).clone();
        let present = || Some((argument(name.strip_prefix("has_")?).unwrap_or_default() != Argument::default()).into());
        argument(name).or_else(present).unwrap_or_default()
    }
}

/// What a player typed must not turn into markup when a block quotes it.
pub fn escape_markdown(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "\\`*_[]<>#|~&".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

/// What a block is about.
struct Subject<'a> {
    item: &'a Id,
    content_type: &'a Id,
    name: String,
    view: &'a Record,
    own: &'a Record,
}

impl Wording<'_> {
    fn subject<'r>(&self, row: &'r Row) -> Subject<'r> {
        Subject {
            item: &row.item,
            content_type: &row.content_type,
            name: self.row(row),
            view: &row.item_view,
            own: &row.own_view,
        }
    }

    fn value_names(&self, roots: &[TextKey], value: &Value) -> Argument {
        let name = |member: &Literal| {
            self.first(roots, &format!("values.{member}.name"))
                .or_else(|| self.reference(&member.as_id()?))
                .unwrap_or_else(|| member.to_string())
        };
        list(value.to_literal().members().iter().map(name)).into()
    }

    fn block_argument(&self, of: &Subject, name: &str) -> Option<Argument> {
        let item = TextKey::of("", of.item);
        let content_type = TextKey::of("types.", of.content_type);
        if name == "name" {
            return Some(of.name.clone().into());
        }
        if let Some(text) = name.strip_prefix("texts_") {
            return self.text(&item.join(&format!("texts.{text}"))).map(Argument::from);
        }
        if let Some(value) = of.view.get(name) {
            return Some(plain(&value.to_literal()));
        }
        if let Some(wanted) = name.strip_prefix("tag_") {
            let held = of.view.get("tags").map_or(&[][..], Value::members).iter().filter_map(|tag| tag.to_id().ok());
            let above = |tag: Id| {
                self.rules().tags.iter().chain([&tag]).any(|parent| spells(wanted, parent) && tag_matches(parent, &tag))
            };
            return Some(held.into_iter().any(above).into());
        }
        if let Some(key) = name.strip_prefix("self_") {
            let named = || {
                key.strip_suffix("_name").and_then(|key| {
                    Some(self.value_names(
                        &[&item, &content_type].map(|root| root.join(&format!("state.{key}"))),
                        of.own.get(key)?,
                    ))
                })
            };
            return of.own.get(key).map(|value| plain(&value.to_literal())).or_else(named);
        }
        let field = name.strip_suffix("_name")?;
        Some(self.value_names(&[content_type.join(&format!("fields.{field}"))], of.view.get(field)?))
    }

    /// The item's own template of a kind, else its type's. One that doesn't format is none.
    fn fill(&self, of: &Subject, kind: &str, escape: fn(&str) -> String) -> Option<String> {
        let (message, language) = [TextKey::of("", of.item), TextKey::of("types.", of.content_type)]
            .iter()
            .find_map(|root| self.message(&root.join(kind)))?;
        let argument = |name: &str| match self.block_argument(of, name)? {
            Argument::Text(text) if name == "name" || name.starts_with("self_") => Some(escape(&text).into()),
            other => Some(other),
        };
        format_message(message, language, &with_presence(argument))
    }

    /// A row's card header, as Markdown.
    pub fn block(&self, row: &Row) -> Option<String> {
        self.fill(&self.subject(row), "block", escape_markdown)
    }

    /// The block and description of an item that the character needn't have, as Markdown.
    pub fn item_card(&self, id: &Id) -> String {
        let block = self.rules().content.get(id).and_then(|item| {
            let view = self.rules().plain_view(item);
            let own = Record::default();
            self.fill(
                &Subject { item: id, content_type: &item.content_type, name: self.item(id), view: &view, own: &own },
                "block",
                escape_markdown,
            )
        });
        block.into_iter().chain(self.description(id)).collect::<Vec<_>>().join("\n\n")
    }

    /// An item's description, as Markdown. A variant without one has its parent's.
    pub fn description(&self, item: &Id) -> Option<String> {
        self.description_of(item).map(plainly)
    }

    /// The first paragraph of its description.
    pub fn gist(&self, item: &Id) -> Option<String> {
        let (message, language) = self.description_of(item)?;
        let first = |text: &str| text.split("\n\n").next().unwrap_or_default().to_string();
        let opening = first(message);
        // An argument may span paragraphs.
        Some(if opening.contains('{') { first(&plainly((message, language))) } else { plainly((&opening, language)) })
    }

    /// About how long [`Wording::gist`] is, which is much quicker to tell.
    pub fn gist_length(&self, item: &Id) -> Option<usize> {
        self.description_of(item).map(|(message, _)| message.find('\n').unwrap_or(message.len()))
    }

    pub fn has_description(&self, item: &Id) -> bool {
        self.description_of(item).is_some_and(|(message, _)| !message.is_empty())
    }

    fn description_of(&self, item: &Id) -> Option<(&str, &str)> {
        let lineage = std::iter::successors(Some(item), |id| self.rules().content.get(*id)?.extends.as_ref());
        lineage
            .take(sheaf_engine::limits::EXTENDS_DEPTH.max)
            .find_map(|id| self.message(&TextKey::of("", id).join("description")))
    }

    /// The character in one line, if a pack words one. `linked` names the character in a link slot.
    pub fn headline(&self, linked: &dyn Fn(&Id) -> Option<String>) -> Option<String> {
        let pinned = self.sheet.character().packs.iter().map(|pin| pin.id.clone());
        let packs: Vec<Id> = pinned.chain([HOMEBREW.into()]).collect();
        let (pack, (message, language)) =
            packs.iter().rev().find_map(|pack| Some((pack, self.message(&TextKey::new(pack, "headline"))?)))?;

        let separator = self.text(&TextKey::new(pack, "headline.separator"));
        let join = |parts: Vec<String>| {
            Argument::from(
                separator.as_ref().map_or_else(|| list(parts.iter().cloned()), |separator| parts.join(separator)),
            )
        };
        // The headline's own pack is asked first.
        let find = |ids: &mut dyn Iterator<Item = &Id>, name: &str| {
            // Few IDs end as the name does, and that is quicker to see than where their pack ends.
            let ending = |id: &&Id| {
                id.len().checked_sub(name.len()).and_then(|from| id.get(from..)).is_some_and(|end| spells(name, end))
            };
            ids.filter(ending)
                .filter(|id| id.local().len() == name.len())
                .min_by_key(|id| id.pack() != Some(pack))
                .cloned()
        };
        let split = |name: &str, forms: [&'static str; 3], ids: &dyn Fn(&str) -> Option<Id>| {
            forms.into_iter().find_map(|form| Some((ids(name.strip_suffix(form)?)?, form)))
        };

        let argument = |name: &str| {
            if let Some(slot) = name.strip_prefix("link_") {
                return linked(&find(&mut self.rules().links.keys(), slot)?).map(Argument::from);
            }
            if let Some(field) = name.strip_prefix("field_") {
                let (id, form) =
                    split(field, ["", "_name", "_text"], &|name| find(&mut self.rules().fields.keys(), name))?;
                let shown = field_value(self.sheet, &id)?;
                let value = shown.value.clone().ok()??;
                return Some(match (form, &value) {
                    ("", Literal::List(members)) => join(members.iter().map(Literal::to_string).collect()),
                    ("", _) | ("_name", Literal::Int(_) | Literal::Decimal(_)) => plain(&value),
                    (_, Literal::List(members)) => {
                        join(members.iter().map(|member| self.value(&shown, member)).collect())
                    }
                    _ => self.value_in_full(&shown).into(),
                });
            }
            let (of, form) = split(name.strip_prefix("type_")?, ["", "_count", "_each"], &|name| {
                find(&mut self.rules().content_types.keys(), name)
            })?;
            let held = held_of_type(self.sheet, &of);
            let piece = |row: &Row| {
                (form == "_each")
                    .then(|| self.fill(&self.subject(row), "headline", str::to_string))
                    .flatten()
                    .unwrap_or_else(|| self.row(row))
            };
            Some(if form == "_count" {
                Argument::Number(held.len() as f64)
            } else {
                join(held.iter().map(piece).collect())
            })
        };
        let line = format_message(message, language, &with_presence(argument))?;
        Some(line.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
    }
}
