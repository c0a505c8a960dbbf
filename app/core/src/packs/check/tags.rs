//! Tags that no pack declares.

use std::collections::HashMap;
use std::rc::Rc;

use sheaf_engine::model::{Referent, ValueDecl};
use sheaf_engine::schema::{Role, Word};
use sheaf_engine::{Id, Json, Literal, Rules};

use super::node::Node;
use super::{Checker, Severity, Spot, suggestion};
use crate::packs::Pack;
use crate::text::tr;

/// Sheaf's own tag for a roll, which no pack has to declare.
const RANKED: &str = "sheaf-ranked";

fn is_a_tag(word: &Word) -> bool {
    let path: Vec<&str> = word.at.rsplit('/').take(3).collect();
    let is_in_a_list = path[0].parse::<usize>().is_ok();
    word.role == Role::Name
        && match path[..] {
            ["tag", "value", _] | ["by", "split", _] => true,
            [_, "tags" | "removeTags", _]
            | [_, "rolls", _]
            | [_, "parts" | "choices" | "steps" | "actions", "target"]
            | [_, "under" | "except", "members"] => is_in_a_list,
            _ => false,
        }
}

/// The values that each family is declared with. A later pack's family hides an earlier one's of its name.
fn families(packs: &[Rc<Pack>]) -> HashMap<String, Vec<String>> {
    let declared = packs.iter().filter_map(|pack| pack.release.rules().get("families")?.as_object()).flatten();
    let values = |values: &Json| Literal::from(values.clone()).members().iter().map(Literal::to_string).collect();
    declared.map(|(name, written)| (format!("{{{name}}}"), values(written))).collect()
}

/// What a word stands for, with each value of a family in the place of its `{family}`.
fn expanded(word: &str, families: &HashMap<String, Vec<String>>) -> Vec<String> {
    let mut words = vec![word.to_string()];
    for (placeholder, values) in families.iter().filter(|(placeholder, _)| word.contains(*placeholder)) {
        words = words.iter().flat_map(|word| values.iter().map(|value| word.replace(placeholder, value))).collect();
    }
    words.sort();
    words
}

/// The cause and the hint for a tag that isn't declared.
pub(super) fn undeclared(tag: &str, rules: &Rules) -> (String, Option<String>) {
    let hint = suggestion(tag, rules.tags.iter().map(Id::as_str)).unwrap_or_else(|| tr!("check-tag-hint"));
    (tr!("check-unknown-tag", tag = tag), Some(hint))
}

impl Checker<'_> {
    fn declared_tag(&mut self, rules: &Rules, tag: &str, spot: impl FnOnce() -> Spot) -> bool {
        let is_declared = tag == RANKED || rules.tags.contains(tag);
        if !is_declared {
            let (cause, hint) = undeclared(tag, rules);
            self.report(Severity::Warning, spot(), cause, hint);
        }
        is_declared
    }

    pub(super) fn tags(&mut self, rules: &Rules, packs: &[Rc<Pack>]) {
        let families = families(packs);
        for (source, word) in self.sources.words().filter(|(_, word)| is_a_tag(word)) {
            for tag in expanded(&word.text, &families).iter().filter(|tag| !tag.contains('{')) {
                self.declared_tag(rules, tag, || source.spot_of(word));
            }
        }
        for declaration in self.sources.with_word("of", "tag") {
            if let Some((decl, default)) =
                sheaf_engine::Error::read(declaration.json).ok().zip(declaration.get("default"))
            {
                self.tag_values(rules, &decl, &default);
            }
        }
        for grant in self.sources.with_word("op", "grant") {
            let field = grant.text("target").and_then(|field| self.seen(rules, &rules.fields, field));
            if let Some((field, tag)) = field.zip(grant.get("value/tag")) {
                self.tag_values(rules, &field.decl, &tag);
            }
        }
    }

    /// Checks what is written for a value that holds tags.
    pub(super) fn tag_values(&mut self, rules: &Rules, decl: &ValueDecl, value: &Node) {
        if decl.of != Some(Referent::Tag) {
            return;
        }
        for member in value.members() {
            let Some(tag) = member.json.as_str().filter(|tag| !tag.is_empty() && !tag.contains('{')) else { continue };
            let is_taken = decl.members.as_ref().is_none_or(|members| members.takes(&tag.into()));
            if self.declared_tag(rules, tag, || member.spot()) && !is_taken {
                let taken = rules.options_for(decl);
                let hint = super::one_of(tag, &taken.iter().map(Id::as_str).collect::<Vec<_>>());
                self.report(Severity::Error, member.spot(), tr!("check-not-a-member", tag = tag), hint);
            }
        }
    }
}
