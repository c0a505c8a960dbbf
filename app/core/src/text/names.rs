//! The names of things, and values as text. Nothing comes out as a raw ID.

use sheaf_engine::formula::Expr;
use sheaf_engine::layout::{Row, Shown, Subject, TextKey, field_value};
use sheaf_engine::model::{Destination, Format, Referent, Source, SourceKind, ValueType};
use sheaf_engine::sheet::{ListedAction, ListedChoice, Offer};
use sheaf_engine::{Id, Literal};

use super::wording::readable_end;
use super::{Argument, Wording, format_number, readable, tr};

impl Wording<'_> {
    /// The name under a key root such as `fields.` or `types.`.
    pub fn name_of(&self, prefix: &str, id: &Id) -> String {
        self.text(&TextKey::of(prefix, id).join("name")).unwrap_or_else(|| readable_end(id))
    }

    pub fn pack(&self, id: &Id) -> String {
        self.text(&TextKey::new(id, "pack.name")).unwrap_or_else(|| id.to_string())
    }

    /// An item by itself. A template is named as if on an item of the type it applies to.
    pub fn item(&self, id: &Id) -> String {
        let base = self
            .rules()
            .content
            .get(id)
            .and_then(|item| item.applies_to.first())
            .map(|query| self.name_of("types.", &query.of));
        self.text_given(&TextKey::of("", id).join("name"), "base", base.unwrap_or_default())
            .unwrap_or_else(|| readable_end(id))
    }

    /// An item with its templates: "Longsword +1".
    pub fn templated(&self, item: &Id, templates: &[Id]) -> String {
        templates.iter().fold(self.item(item), |base, template| {
            self.text_given(&TextKey::of("", template).join("name"), "base", base.clone()).unwrap_or(base)
        })
    }

    pub fn row(&self, row: &Row) -> String {
        row.own_name.clone().unwrap_or_else(|| self.templated(&row.item, &row.templates))
    }

    /// A copy or an applied entry, by its instance ID.
    pub fn entry(&self, id: &str) -> String {
        if let Some((item, templates, own_name)) = self.sheet.copy_naming(id) {
            return own_name.unwrap_or_else(|| self.templated(item, &templates));
        }
        let character = self.sheet.character();
        let item = character.entry(id).map(|entry| &entry.item).or(character
            .applied
            .iter()
            .find(|entry| entry.id == id)
            .map(|entry| &entry.source));
        item.map_or_else(|| readable(id), |item| self.item(item))
    }

    pub fn field(&self, id: &Id) -> String {
        field_value(self.sheet, id).map_or_else(|| readable(id), |shown| self.label(&shown))
    }

    pub fn short_field(&self, id: &Id) -> String {
        field_value(self.sheet, id).and_then(|shown| self.short_label(&shown)).unwrap_or_else(|| self.field(id))
    }

    pub fn tag(&self, tag: &str) -> String {
        let named =
            self.rules().packs.keys().find_map(|pack| self.text(&TextKey::new(pack, format!("tags.{tag}.name"))));
        named.unwrap_or_else(|| readable_end(tag))
    }

    /// Whatever an ID names, if it names anything.
    pub fn reference(&self, id: &Id) -> Option<String> {
        let rules = self.rules();
        if rules.content.contains_key(id) {
            Some(self.item(id))
        } else if rules.fields.contains_key(id) {
            Some(self.field(id))
        } else if rules.content_types.contains_key(id) {
            Some(self.name_of("types.", id))
        } else {
            rules.tags.contains(id).then(|| self.tag(id))
        }
    }

    pub fn source(&self, source: &Source) -> String {
        let id = source.id.clone().unwrap_or_default();
        let is_the_copy = |entry: &&Id| {
            self.sheet.copy_naming(entry).is_some_and(|(item, templates, _)| *item == id || templates.contains(&id))
        };
        match source.kind {
            SourceKind::Item | SourceKind::Template => {
                source.entry.as_ref().filter(is_the_copy).map_or_else(|| self.item(&id), |entry| self.entry(entry))
            }
            SourceKind::Entry => self.entry(source.entry.as_ref().unwrap_or(&id)),
            SourceKind::Field => self.field(&id),
            SourceKind::Situational => self.situational(&id),
            SourceKind::App if id.is_empty() => tr!("source-modifier"),
            SourceKind::App => id.to_string(),
            _ => tr!("source-rules"),
        }
    }

    pub fn situational(&self, id: &Id) -> String {
        let label = self.rules().situational.get(id).and_then(|choice| {
            self.text(&TextKey::new(&TextKey::of("", id).pack, choice.decl.label.as_ref()?.as_str()))
        });
        label.unwrap_or_else(|| self.name_of("situational.", id))
    }

    /// The roots of an action's text. Packs key a content type's own action in two ways.
    pub fn action_keys(&self, id: &Id) -> Vec<TextKey> {
        let Some((owner, name)) = id.split_once('#') else { return vec![TextKey::of("actions.", id)] };
        let owner = Id::from(owner);
        let mut keys = vec![TextKey::of("", &owner).join("actions")];
        keys.extend(
            self.rules()
                .content
                .get(&owner)
                .and_then(|item| item.extends.as_ref())
                .map(|parent| TextKey::of("", parent).join("actions")),
        );
        keys.extend([TextKey::of("types.", &owner).join("actions"), TextKey::of("types.", &owner)]);
        keys.iter().map(|root| root.join(name)).collect()
    }

    pub fn action(&self, id: &Id) -> String {
        let offered = self
            .sheet
            .actions()
            .iter()
            .find(|offered| offered.listing.action == *id)
            .map(|offered| &offered.definition);
        let label = offered
            .or(self.rules().actions.get(id))
            .and_then(|action| self.text(&TextKey::new(&action.pack, action.label.as_ref()?.as_str())));
        label.or_else(|| self.first(&self.action_keys(id), "name")).unwrap_or_else(|| readable_end(id))
    }

    /// The content that an action belongs to.
    pub fn action_owner(&self, listed: &ListedAction) -> Option<String> {
        listed
            .source
            .as_ref()
            .map(|source| self.item(source))
            .or_else(|| listed.entry.as_ref().map(|entry| self.entry(entry)))
    }

    pub fn offer(&self, offer: &Offer) -> String {
        let keys = match offer.follow_up.split_once('#') {
            Some((owner, name)) => ["", "types."]
                .map(|prefix| TextKey::of(prefix, &owner.into()).join(&format!("followUps.{name}")))
                .to_vec(),
            None => vec![TextKey::of("followUps.", &offer.follow_up)],
        };
        let by_action = || offer.action.as_ref().map(|action| self.action(&action.id));
        self.first(&keys, "name").or_else(by_action).unwrap_or_else(|| readable_end(&offer.follow_up))
    }

    fn choice_key(choice: &ListedChoice) -> TextKey {
        TextKey::of("", &choice.owner)
            .join("choices")
            .join(choice.slot.as_ref().map_or(&choice.id, |slot| &slot.choice))
    }

    pub fn choice(&self, choice: &ListedChoice) -> String {
        let usual = Self::choice_key(choice).join("prompt");
        let key = choice.prompt.as_ref().map_or(usual.clone(), |prompt| TextKey::new(&usual.pack, prompt.as_str()));
        let slot = choice.slot.as_ref().map_or_else(Argument::default, |slot| Argument::Number(slot.number as f64));
        self.text_given(&key, "slot", slot).unwrap_or_else(|| readable(&choice.id))
    }

    /// A word or two for a choice, where its pack gives them beside the prompt.
    pub fn short_choice(&self, choice: &ListedChoice) -> Option<String> {
        let slot = choice.slot.as_ref().map_or_else(Argument::default, |slot| Argument::Number(slot.number as f64));
        self.text_given(&Self::choice_key(choice).join("name"), "slot", slot)
    }

    pub fn option(&self, choice: &ListedChoice, option: &Literal) -> String {
        let written = self.text(&Self::choice_key(choice).join(&format!("options.{option}.name")));
        written.unwrap_or_else(|| {
            option
                .as_id()
                .map_or_else(|| option.to_string(), |id| self.reference(&id).unwrap_or_else(|| readable_end(&id)))
        })
    }

    /// Markdown, for an option that isn't content: an inline option, a value, a field or a tag.
    pub fn option_description(&self, choice: &ListedChoice, option: &Literal) -> Option<String> {
        let mut roots = vec![Self::choice_key(choice).join(&format!("options.{option}"))];
        roots.extend(option.as_id().map(|id| TextKey::of("fields.", &id)));
        roots.extend(self.rules().packs.keys().map(|pack| TextKey::new(pack, format!("tags.{option}"))));
        self.first(&roots, "description")
    }

    /// "From Fighter · 1 of 2 picked".
    pub fn choice_status(&self, choice: &ListedChoice) -> String {
        let picked = choice.picks.len();
        let owner = Id::from(choice.owner.split(".choices.").next().unwrap_or_default());
        let count = match stated_max(choice) {
            Some(max) if max > choice.min => tr!("choice-progress-up-to", picked = picked, max = max),
            Some(max) => tr!("choice-progress", picked = picked, max = max),
            None => tr!("choice-count", picked = picked),
        };
        if self.rules().content.contains_key(&owner) {
            format!("{} · {count}", tr!("row-from", name = self.item(&owner)))
        } else {
            count
        }
    }

    pub fn destination(&self, to: &Destination) -> String {
        match to {
            Destination::Link { link } => self.name_of("links.", link),
            Destination::Role(role) => readable(role),
            _ => tr!("target-me"),
        }
    }

    /// A value's name, if its pack gives it one.
    pub fn given_label(&self, shown: &Shown) -> Option<String> {
        let named_by = match &shown.subject {
            Subject::Field(id) => {
                self.rules().fields.get(id).and_then(|field| self.sheet.value(field.name_from.as_ref()?).ok())
            }
            _ => None,
        };
        let name = named_by.map(|name| name.to_literal().to_string()).unwrap_or_default();
        let mut keys = shown.label.iter().cloned().chain(shown.text.iter().map(|root| root.join("name")));
        keys.find_map(|key| self.text_given(&key, "name", name.clone()))
            .map(|label| label.trim().to_string())
            .filter(|label| !label.is_empty())
    }

    pub fn label(&self, shown: &Shown) -> String {
        self.given_label(shown).unwrap_or_else(|| match &shown.subject {
            Subject::Field(key) | Subject::State { key, .. } | Subject::Property(key) => readable(key),
        })
    }

    pub fn short_label(&self, shown: &Shown) -> Option<String> {
        shown.short_label.as_ref().and_then(|key| self.text(key)).or_else(|| self.first(&shown.text, "short"))
    }

    /// One value that `shown` may hold, in its format and without its unit.
    pub fn value(&self, shown: &Shown, value: &Literal) -> String {
        let named = || self.first(&shown.text, &format!("values.{value}.name"));
        match (value, value.as_id()) {
            (Literal::List(members), _) => list(members.iter().map(|member| self.value(shown, member))),
            (Literal::Bool(true), _) => named().unwrap_or_else(|| tr!("yes")),
            (Literal::Bool(false), _) => named().unwrap_or_else(|| tr!("no")),
            (_, Some(id)) if matches!(shown.kind, ValueType::String | ValueType::Dice) => id.to_string(),
            (_, Some(id)) if shown.of == Some(Referent::String) => named().unwrap_or_else(|| id.to_string()),
            (_, Some(id)) if shown.kind == ValueType::Enum => named().unwrap_or_else(|| readable(&id)),
            (_, Some(id)) => named().or_else(|| self.reference(&id)).unwrap_or_else(|| readable_end(&id)),
            _ => {
                // A decimal is a ratio, so 0.25 is 25%. A whole number is in percent already.
                let scale =
                    if shown.format == Format::Percent && shown.kind == ValueType::Decimal { 100.0 } else { 1.0 };
                named()
                    .or_else(|| {
                        value
                            .as_number()
                            .map(|number| format_number((number * scale * 1e6).round() / 1e6, &shown.format))
                    })
                    .unwrap_or_default()
            }
        }
    }

    pub fn unit(&self, shown: &Shown) -> Option<String> {
        let unit = shown.unit.as_ref()?;
        Some(
            self.text(&unit.join("short"))
                .or_else(|| self.text(&unit.join("name")))
                .unwrap_or_else(|| readable_end(&unit.key).to_lowercase()),
        )
    }

    /// A value as one piece of text: "30 ft", "Great (+4)".
    pub fn value_in_full(&self, shown: &Shown) -> String {
        let Ok(Some(value)) = &shown.value else { return String::new() };
        let text = self.value(shown, value);
        let text = self.unit(shown).map_or(text.clone(), |unit| format!("{text} {unit}"));
        match shown.band.as_ref().filter(|_| matches!(shown.format, Format::Bands(_))).and_then(|band| self.text(band))
        {
            Some(band) => format!("{band} ({text})"),
            None => text,
        }
    }

    /// A formula with names in place of IDs, and the fields that it reads.
    pub fn formula(&self, tree: &Expr, pack: &Id) -> (String, Vec<Id>) {
        fn rename(words: &Wording, tree: &mut Expr, pack: &Id, read: &mut Vec<Id>) {
            let name = match &*tree {
                Expr::Name { path } => words.rules().resolve_name(pack, &path.join(".")),
                Expr::Ref { id } => words.rules().resolve_name(pack, id),
                Expr::String { value } => Some(value.as_str().into()),
                _ => None,
            };
            if let (Expr::Name { .. }, Some(field)) = (&*tree, name.as_ref().filter(|field| !read.contains(field))) {
                read.push(field.clone());
            }
            match name.and_then(|name| words.reference(&name)) {
                Some(label) => *tree = Expr::Name { path: vec![label.into()] },
                None => {
                    for child in tree.children_mut() {
                        rename(words, child, pack, read);
                    }
                }
            }
        }
        let mut named = tree.clone();
        let mut read = Vec::new();
        rename(self, &mut named, pack, &mut read);
        let signs = [
            (" * ", " × "),
            (" / ", " ÷ "),
            (" - ", " − "),
            (" >= ", " ≥ "),
            (" <= ", " ≤ "),
            (" != ", " ≠ "),
            (" == ", " = "),
        ];
        (signs.into_iter().fold(named.to_string(), |text, (code, sign)| text.replace(code, sign)), read)
    }
}

pub fn list(members: impl Iterator<Item = String>) -> String {
    members.collect::<Vec<_>>().join(&tr!("list-separator"))
}

/// The most picks that a choice takes, unless that is only a pack's way to say "any number".
pub fn stated_max(choice: &ListedChoice) -> Option<i64> {
    choice.max.filter(|&max| max < 99)
}
