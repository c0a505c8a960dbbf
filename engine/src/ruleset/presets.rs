//! Checks the picks that a grant presets, once other packs have added their options.

use std::sync::Arc;

use super::{Kind, Rules};
use crate::base::{Error, Id, Literal};
use crate::model::{Choice, MaybeComputed, Options, Presets, choice_with_key};

/// The presets of a grant whose item is written out.
pub(super) struct Written {
    pub item: Id,
    pub presets: Presets,
    pub pack: Id,
    /// An `unknown-reference` at the grant's `choices`, without its particulars.
    pub error: Error,
}

impl Written {
    pub fn faults(&self, rules: &Rules) -> Vec<Error> {
        let mut faults = Vec::new();
        if let Some(item) = rules.content.get(&self.item) {
            self.check(rules, &item.choices, &self.presets, &mut faults);
        }
        faults
    }

    fn check(&self, rules: &Rules, choices: &[Arc<Choice>], presets: &Presets, faults: &mut Vec<Error>) {
        let unknown = |kind: &str, id: &Literal| self.error.clone().with("kind", kind).with("id", id);
        for (key, picks) in presets {
            let Some(choice) = choice_with_key(choices, key) else {
                faults.push(unknown("choice", &key.into()));
                continue;
            };
            for pick in picks {
                let Some(option) = pick.option.written() else { continue };
                match self.choices_under(rules, choice, option) {
                    Ok(nested) => self.check(rules, nested, &pick.choices, faults),
                    Err(kind) => faults.push(unknown(kind, option)),
                }
            }
        }
    }

    /// An option's own choices, or the kind of reference that it fails to be.
    fn choices_under<'a>(
        &self,
        rules: &'a Rules,
        choice: &'a Choice,
        option: &Literal,
    ) -> Result<&'a [Arc<Choice>], &'static str> {
        let text = option.as_text().unwrap_or_default();
        let content = || rules.find(&rules.content, &self.pack, text).map(|(_, _, item)| item).ok_or("content");
        let (is_offered, nested): (bool, &[_]) = match &choice.from {
            Options::Inline { .. } => (true, &choice.inline_option(text).ok_or("option")?.choices),
            Options::Values { values: MaybeComputed::Written(values), .. } => (values.contains(option), &[]),
            Options::Values { .. } => (true, &[]),
            Options::Query(query) if query.of == "field" => {
                (rules.resolve(Kind::Field, &self.pack, text).is_some(), &[])
            }
            Options::Query(query) => (content()?.content_type == query.of, &content()?.choices),
            Options::Items { items } => (items.contains(&content()?.id), &content()?.choices),
        };
        if is_offered { Ok(nested) } else { Err("option") }
    }
}
