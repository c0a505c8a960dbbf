//! Choices whose keys don't go together, and what grants and changes ask of choices.

use std::sync::Arc;

use sheaf_engine::model::{Choice, choice_with_key};
use sheaf_engine::{Id, Rules};

use super::node::{Holder, Node};
use super::shapes::quoted;
use super::{Checker, Severity, one_of};
use crate::text::tr;

/// Some choices, each followed by those of its inline options.
fn with_nested(choices: &[Arc<Choice>]) -> Vec<&Choice> {
    let mut all = Vec::new();
    for choice in choices {
        all.push(&**choice);
        all.extend(choice.inline_options().iter().flat_map(|option| with_nested(&option.choices)));
    }
    all
}

impl Checker<'_> {
    pub(super) fn choices(&mut self, rules: &Rules) {
        for choice in self.sources.listed_under("choices") {
            self.choice(rules, &choice);
        }
        for grant in self.sources.with_key("item") {
            let item = grant.text("item").and_then(|item| self.seen(rules, &rules.content, item));
            if let Some(item) = item {
                self.presets(rules, &grant, &item.choices);
            }
        }
        for change in self.sources.with_word("type", "unchoose") {
            if let Some(choice) = change.get("choice") {
                self.owned_choice(rules, &choice);
            }
        }
    }

    fn choice(&mut self, rules: &Rules, choice: &Node) {
        if let Some(add_as) = choice.get("addAs")
            && (choice.get("from/values").is_some() || choice.get("from/options").is_some())
        {
            self.report(Severity::Error, add_as.key_spot(), tr!("check-add-as"), Some(tr!("check-add-as-hint")));
        }
        if let Some(condition) = choice.get("activeWhen").filter(|_| choice.json["activate"] == false) {
            self.report(Severity::Warning, condition.key_spot(), tr!("check-active-when"), None);
        }
        if let Some((group, node)) = choice.text("unique").zip(choice.get("unique"))
            && let Some((pack, _)) = group.split_once(':')
            && !rules.packs.contains_key(pack)
        {
            let hint = tr!("check-known", list = quoted(rules.packs.keys().map(Id::as_str)));
            self.report(Severity::Error, node.spot(), tr!("check-unique-pack", pack = pack), Some(hint));
        }
    }

    /// A preset pick is never chosen, so it would get no copy.
    fn presets(&mut self, rules: &Rules, presetter: &Node, choices: &[Arc<Choice>]) {
        for (key, picks) in presetter.entries("choices") {
            let Some(choice) = choice_with_key(choices, key) else { continue };
            if choice.adds_copies() {
                self.report(Severity::Error, picks.key_spot(), tr!("check-preset-copy", name = key), None);
            }
            for pick in picks.members() {
                let Some(option) = pick.text("option") else { continue };
                if let Some(inline) = choice.inline_option(option) {
                    self.presets(rules, &pick, &inline.choices);
                } else if let Some(item) = self.seen(rules, &rules.content, option) {
                    self.presets(rules, &pick, &item.choices);
                }
            }
        }
    }

    /// The `choice: { owner, id }` of an `unchoose`.
    fn owned_choice(&mut self, rules: &Rules, choice: &Node) {
        let (Some(owner), Some(id)) = (choice.get("owner"), choice.get("id")) else { return };
        let written = match (choice.text("owner").unwrap_or_default(), choice.holder()) {
            ("self", Holder::Rules) => {
                let hint = tr!("check-owner-self-hint");
                return self.report(Severity::Error, owner.spot(), tr!("check-owner-self"), Some(hint));
            }
            // Each of the type's items has choices of its own.
            ("self", Holder::Type(_)) => return,
            ("self", Holder::Item(item)) | (item, _) => item,
        };
        let Some(item) = self.seen(rules, &rules.content, written) else {
            return self.no_such_item(rules, written, owner.spot());
        };
        let name = choice.text("id").unwrap_or_default();
        let declared = with_nested(&item.choices);
        if !declared.iter().any(|own| own.id == name || own.keys().any(|(key, _)| key == name)) {
            let hint = one_of(name, &declared.iter().map(|own| own.id.as_str()).collect::<Vec<_>>());
            self.report(Severity::Error, id.spot(), tr!("check-no-choice", name = name, item = written), hint);
        }
    }
}
