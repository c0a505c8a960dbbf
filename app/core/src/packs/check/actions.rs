//! Actions, and the effects on them, that load but won't do what they say.

use std::collections::HashSet;

use sheaf_engine::model::{Action, ActionEntry, MaybeComputed, StepKind};
use sheaf_engine::{Id, Rules, tag_matches};

use super::node::{Holder, Node};
use super::{Checker, Severity};
use crate::text::tr;

/// The rules' actions, and those written on content types and items.
fn all_actions(rules: &Rules) -> impl Iterator<Item = &Action> {
    let of_types = rules.content_types.values().flat_map(|of| &of.actions);
    let entries = of_types.chain(rules.content.values().flat_map(|item| &item.actions));
    let inline = entries.filter_map(|entry| if let ActionEntry::Inline(action) = entry { Some(action) } else { None });
    rules.actions.values().chain(inline).map(|action| &**action)
}

/// Whether a choice step's `#done` is never among its options.
fn never_offers_done(step: &Node) -> bool {
    let count = |end: &str| step.json["repeat"][end].as_i64();
    match step.get("repeat") {
        Some(_) => count("min").zip(count("max")).is_some_and(|(min, max)| min >= max),
        None => step.get("options/pending").is_none(),
    }
}

impl Checker<'_> {
    pub(super) fn actions(&mut self, rules: &Rules) {
        self.results();
        self.declining();
        self.random_starts(rules);
        self.named_content(rules);
        self.step_effects();
        self.band_bounds(rules);
    }

    fn results(&mut self) {
        let outcomes = self.sources.with_word("kind", "outcome");
        for action in self.sources.listed_under("actions").iter().filter(|action| !action.has("results")) {
            if let Some(id) = action.get("id").filter(|_| outcomes.iter().any(|outcome| action.holds(outcome))) {
                let cause = tr!("check-no-results", action = action.text("id").unwrap_or_default());
                self.report(Severity::Warning, id.spot(), cause, Some(tr!("check-no-results-hint")));
            }
        }
    }

    fn declining(&mut self) {
        for step in self.sources.with_word("kind", "choice").iter().filter(|step| never_offers_done(step)) {
            let names_done = |formula: &str| formula.contains("'#done'") || formula.contains("\"#done\"");
            if let Some(recommend) = step.get("recommend").filter(|_| step.text("recommend").is_some_and(names_done)) {
                self.report(Severity::Warning, recommend.spot(), tr!("check-done"), Some(tr!("check-done-hint")));
            }
        }
    }

    /// A start that is `random` must run without asking anything.
    fn random_starts(&mut self, rules: &Rules) {
        let starts = rules.creation.iter().filter(|start| start.random && start.pack == self.pack);
        let mut waiting: Vec<Id> = starts.map(|start| start.action.clone()).collect();
        let mut reached: HashSet<Id> = HashSet::new();
        while let Some(id) = waiting.pop() {
            let Some(action) = rules.actions.get(&id).filter(|_| reached.insert(id.clone())) else { continue };
            for step in action.all_steps() {
                if let StepKind::Action(run) = &step.kind {
                    waiting.push(run.action.clone());
                }
            }
        }
        let written =
            reached.iter().filter(|id| self.is_own(id)).filter_map(|id| self.sources.entry("actions", id.local()));
        let actions: Vec<Node> = written.filter_map(|(source, at)| Node::at(source, &at)).collect();
        let has_written_options =
            |step: &Node| step.json["options"].as_array().is_some_and(|options| !options.is_empty());
        let asking = self.sources.with_word("kind", "choice").into_iter().filter(has_written_options);
        for step in asking.chain(self.sources.with_word("kind", "allocate")) {
            let pauses = !step.has("recommend") && !step.has("random");
            if let Some(id) = step.get("id").filter(|_| pauses && actions.iter().any(|action| action.holds(&step))) {
                self.report(
                    Severity::Warning,
                    id.spot(),
                    tr!("check-random-pauses"),
                    Some(tr!("check-random-pauses-hint")),
                );
            }
        }
    }

    /// The items that changes name outright.
    fn named_content(&mut self, rules: &Rules) {
        for (kind, path) in [
            ("addItem", "entry/item"),
            ("applyEffect", "source"),
            ("applyTemplate", "template"),
            ("removeTemplate", "template"),
        ] {
            for named in self.sources.with_word("type", kind).iter().filter_map(|change| change.get(path)) {
                let Some(id) = named.literal_id() else { continue };
                // Another character may have packs that this one lacks.
                let is_foreign = id.split_once(':').is_some_and(|(pack, _)| !rules.packs.contains_key(pack));
                match self.seen(rules, &rules.content, &id) {
                    None if is_foreign => {}
                    None => self.no_such_item(rules, &id, named.spot()),
                    Some(item) if kind == "addItem" && item.is_grant_only() => {
                        let cause = tr!("check-grant-only", name = id);
                        self.report(Severity::Error, named.spot(), cause, Some(tr!("check-grant-only-hint")));
                    }
                    Some(_) => {}
                }
            }
        }
    }

    /// What an effect adds to a step is named after the content or the rules that have the effect.
    fn step_effects(&mut self) {
        for op in ["option", "changes"] {
            for effect in self.sources.with_word("op", op) {
                let has_no_name = matches!(
                    effect.path()[..],
                    ["situational" | "extendChoices", ..] | [.., "choices", _, "effects", _]
                );
                if let Some(written) = effect.get("op").filter(|_| has_no_name) {
                    let cause = tr!("check-effect-place", op = op);
                    self.report(Severity::Error, written.spot(), cause, Some(tr!("check-effect-place-hint")));
                } else if let Some(from) = effect.get("target/from").filter(|from| from.json == "self")
                    && effect.holder() == Holder::Rules
                {
                    self.report(Severity::Error, from.spot(), tr!("check-from-self"), None);
                }
            }
        }
    }

    fn band_bounds(&mut self, rules: &Rules) {
        for target in self.sources.with_word("band", "value") {
            let wanted: Vec<&str> = target.list("rolls").iter().filter_map(|tag| tag.json.as_str()).collect();
            let is_wanted = |tag: &Id| wanted.iter().any(|wanted| tag_matches(wanted, tag));
            let without_value = all_actions(rules).find_map(|action| {
                action.all_steps().into_iter().find_map(|step| {
                    let StepKind::Roll(roll) = &step.kind else { return None };
                    let set = roll
                        .bands
                        .as_ref()
                        .filter(|set| rules.bands.get(*set).is_some_and(|set| set.value.is_none()))?;
                    step.tags.iter().filter_map(MaybeComputed::written).any(is_wanted).then_some((&action.id, set))
                })
            });
            if let Some(((action, set), band)) = without_value.zip(target.get("band")) {
                let cause = tr!("check-band-value", action = action.local(), set = set.local());
                self.report(Severity::Warning, band.key_spot(), cause, Some(tr!("check-band-value-hint")));
            }
        }
    }
}
