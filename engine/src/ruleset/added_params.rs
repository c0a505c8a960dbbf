//! Checks the parameters that `params` effects add, against the actions that they reach and against each other.

use std::sync::Arc;

use super::{Rules, TagTarget};
use crate::base::{Error, ErrorCode, Id, Json, Map};
use crate::model::*;

/// What carries a `params` effect.
#[derive(Clone, Copy)]
enum Carrier<'a> {
    Rules,
    Type(&'a ContentType),
    Item(&'a Item),
}

/// A `params` effect.
struct Adder<'a> {
    carrier: Carrier<'a>,
    target: TagTarget<'a>,
    from: Reach,
    added: &'a AddedParams,
}

impl<'a> Adder<'a> {
    fn of(carrier: Carrier<'a>, effect: &'a Effect) -> Option<Self> {
        let (Target::Actions { actions, from }, Operation::Params(added)) = (&effect.target, &effect.operation) else {
            return None;
        };
        Some(Self { carrier, target: TagTarget { pack: &effect.pack, tags: actions }, from: *from, added })
    }

    fn declares(&self, name: &Id) -> bool {
        matches!(self.added.entries.get(name), Some(AddedParam::Declared(_)))
    }

    fn name(&self) -> Id {
        match self.carrier {
            Carrier::Rules => Id::qualify(self.target.pack, "rules"),
            Carrier::Type(of) => type_text_root(&of.id),
            Carrier::Item(item) => item.id.clone(),
        }
    }

    /// The item whose own runs are all that it reaches. A template's runs are those of any copy that it is on.
    fn only_for(&self) -> Option<&'a Item> {
        match self.carrier {
            Carrier::Item(item) if self.from == Reach::Own && !item.is_template() => Some(item),
            _ => None,
        }
    }

    fn fault(&self, param: &Id, reason: &str) -> Error {
        let error = Error::new(ErrorCode::InvalidAddedParam).with("param", param).with("source", self.name());
        let WrittenAt { document, exact } = &self.added.written_at;
        error.with("reason", reason).at(document.clone()).exactly_at(exact.join(param))
    }
}

/// An action, with the tags that it has whatever it is listed for.
struct Tagged<'a> {
    id: Id,
    action: &'a Action,
    tags: Vec<Id>,
}

struct Checker<'a> {
    rules: &'a Rules,
    actions: Vec<Tagged<'a>>,
    /// By content: the items that name it in a grant or a choice.
    named_by: Map<Vec<&'a Item>>,
}

pub(super) fn faults(rules: &Rules) -> Vec<Error> {
    let adders = adders(rules);
    if adders.is_empty() {
        return Vec::new();
    }
    let checker = Checker::new(rules);
    let is_added = |name: &Id| adders.iter().any(|adder| adder.declares(name));
    let mut declarations = Map::<Vec<(&Adder, Json)>>::default();
    let mut faults = Vec::new();
    for adder in &adders {
        for (name, entry) in &adder.added.entries {
            let mut declaring = checker.actions.iter().filter(|tagged| tagged.action.params.contains_key(name));
            let AddedParam::Declared(param) = entry else {
                if declaring.next().is_none() && !is_added(name) {
                    faults.push(adder.fault(name, "undeclared"));
                }
                continue;
            };
            let written = serde_json::json!(param);
            let earlier = declarations.entry(name.clone()).or_default();
            if param.is_required_param() {
                faults.push(adder.fault(name, "required"));
            } else if let Some(tagged) = declaring.find(|tagged| checker.reaches(adder, tagged)) {
                faults.push(adder.fault(name, "declared").with("action", &tagged.id));
            } else if let Some((other, _)) =
                earlier.iter().find(|(other, theirs)| *theirs != written && checker.share_a_run(adder, other))
            {
                faults.push(adder.fault(name, "conflict").with("other", other.name()));
            }
            earlier.push((adder, written));
        }
    }
    faults
}

impl Rules {
    /// Whether some `params` effect adds a parameter to a rules action, going by the action's written tags.
    pub fn may_add_param(&self, action: &Id, name: &Id) -> bool {
        let Some(action) = self.actions.get(action) else { return false };
        let tags = action.written_tags();
        adders(self).iter().any(|adder| adder.declares(name) && adder.target.reaches(self, &action.pack, &tags))
    }
}

fn adders(rules: &Rules) -> Vec<Adder<'_>> {
    let mut adders = Vec::new();
    let always = &rules.always;
    gather(Carrier::Rules, &always.effects, &always.choices, &mut adders);
    for of in rules.content_types.values() {
        gather(Carrier::Type(of), &of.effects, &[], &mut adders);
    }
    for item in rules.content.values() {
        gather(Carrier::Item(item), &item.effects, &item.choices, &mut adders);
    }
    adders
}

fn gather<'a>(
    carrier: Carrier<'a>,
    effects: &'a [Arc<Effect>],
    choices: &'a [Arc<Choice>],
    adders: &mut Vec<Adder<'a>>,
) {
    adders.extend(effects.iter().filter_map(|effect| Adder::of(carrier, effect)));
    for choice in choices {
        if let Options::Inline { options } = &choice.from {
            for option in options {
                gather(carrier, &option.effects, &option.choices, adders);
            }
        }
    }
}

/// The content that some grants and choices name outright.
fn named<'a>(grants: &'a [Grant], choices: &'a [Arc<Choice>]) -> Vec<&'a Id> {
    let mut ids: Vec<&Id> = grants.iter().filter_map(|grant| grant.item.written()).collect();
    for choice in choices {
        if let Options::Items { items } = &choice.from {
            ids.extend(items);
        } else if let Options::Inline { options } = &choice.from {
            ids.extend(options.iter().flat_map(|option| named(&option.grants, &option.choices)));
        }
    }
    ids
}

impl<'a> Checker<'a> {
    fn new(rules: &'a Rules) -> Self {
        let tagged = |id: Id, action: &'a Action| Tagged { id, action, tags: action.written_tags() };
        let mut actions: Vec<Tagged> = rules.actions.iter().map(|(id, action)| tagged(id.clone(), action)).collect();
        let of_types = rules.content_types.values().map(|of| (&of.id, &of.actions));
        for (owner, entries) in of_types.chain(rules.content.values().map(|item| (&item.id, &item.actions))) {
            for entry in entries {
                if let ActionEntry::Inline(action) = entry {
                    actions.push(tagged(format!("{owner}#{}", action.id).into(), action));
                }
            }
        }
        let mut named_by = Map::<Vec<&Item>>::default();
        for item in rules.content.values() {
            for id in named(&item.grants, &item.choices) {
                named_by.entry(id.clone()).or_default().push(item);
            }
        }
        Self { rules, actions, named_by }
    }

    fn reaches(&self, adder: &Adder, tagged: &Tagged) -> bool {
        adder.target.reaches(self.rules, &tagged.action.pack, &tagged.tags)
    }

    /// An item itself, and the items that name it.
    fn holders(&self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        self.named_by.get(&item.id).into_iter().flatten().copied().chain([item])
    }

    /// The definitions of an item's actions and its type's.
    fn actions_of(&self, item: &'a Item) -> impl Iterator<Item = &'a Arc<Action>> {
        let rules = self.rules;
        let entries = rules.type_of(item).into_iter().flat_map(|of| &of.actions).chain(&item.actions);
        entries.filter_map(|entry| match entry {
            ActionEntry::Inline(action) => Some(action),
            ActionEntry::Use(used) => rules.actions.get(&used.action),
        })
    }

    /// Whether one run could take parameters from both.
    fn share_a_run(&self, first: &Adder<'a>, second: &Adder<'a>) -> bool {
        let takes_both = |writer: &Id, tags: &[Id]| {
            [first, second].iter().all(|adder| adder.target.reaches(self.rules, writer, tags))
        };
        if let (Some(one), Some(other)) = (first.only_for(), second.only_for())
            && one.id != other.id
        {
            let shared = self.holders(one).filter(|holder| self.holders(other).any(|theirs| theirs.id == holder.id));
            return shared
                .flat_map(|holder| self.actions_of(holder))
                .any(|action| takes_both(&action.pack, &action.written_tags()));
        }
        first.target.meets(self.rules, second.target)
            || self.actions.iter().any(|tagged| takes_both(&tagged.action.pack, &tagged.tags))
    }
}
