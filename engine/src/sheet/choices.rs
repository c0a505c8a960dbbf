//! The choices a character has, their order and how many picks each takes.

use std::sync::Arc;

use super::{Activation, Evaluation, Issue, IssueCode, ListedChoice, Slot, Via};
use crate::base::{Error, ErrorCode, Id, Literal, key};
use crate::formula::{Bindings, Formula, Record, Value};
use crate::model::{Choice, ChoicePath, Options, PickCount};
use crate::ruleset::Rules;

/// A choice as one activation has it. A slotted choice has an instance per slot.
#[derive(Clone)]
pub(crate) struct ChoiceInstance {
    pub choice: Arc<Choice>,
    pub owner: usize,
    /// The choice's ID, with the slot's number if it has one.
    pub key: Id,
    pub slot: Option<i64>,
    pub path: ChoicePath,
    pub roots: Bindings,
    pub applies: bool,
    /// Whether a grant has made its picks.
    pub preset: bool,
    /// Whether its `activeWhen`, or that of a choice above it, holds its picks back.
    pub inactive: bool,
    pub picks: Vec<Literal>,
    /// The copy that each saved pick names. It is empty where none names one and none should.
    pub(super) links: Vec<Option<Id>>,
    /// The activations of its picks.
    pub activated: Vec<usize>,
}

impl ChoiceInstance {
    pub fn text_root(&self, owner: &Activation) -> Id {
        if owner.text_root().is_empty() { Id::qualify(&self.choice.pack, "rules") } else { owner.text_root().clone() }
    }

    /// What the IDs of its issues and inline options start with.
    pub fn owner_name(&self, owner: &Activation) -> Id {
        if owner.name().is_empty() { Id::qualify(&self.choice.pack, "rules") } else { owner.name().clone() }
    }

    /// The one content type that it draws from.
    pub fn content_type(&self, rules: &Rules) -> Option<Id> {
        match &self.choice.from {
            Options::Query(query) => Some(query.of.clone()).filter(|of| rules.content_types.contains_key(of)),
            Options::Items { items } => {
                let mut types = items.iter().filter_map(|id| rules.content.get(id)).map(|item| &item.content_type);
                let first = types.next()?;
                types.all(|of| of == first).then(|| first.clone())
            }
            _ => None,
        }
    }

    /// Whether it has to be answered, and has too few picks.
    fn is_short_of(&self, fewest: impl FnOnce() -> i64) -> bool {
        self.applies && self.choice.required && !self.preset && (self.picks.len() as i64) < fewest()
    }

    fn listed_slot(&self) -> Option<Slot> {
        self.slot.map(|number| Slot { choice: self.choice.id.clone(), number })
    }
}

/// An activation's parent, and its own position.
type Reached = (Option<usize>, usize);

impl Evaluation {
    /// The choice at a path, whether it applies or not.
    pub(crate) fn choice_at(&self, path: &ChoicePath) -> Result<&ChoiceInstance, Error> {
        self.active
            .choices
            .iter()
            .find(|choice| choice.path == *path)
            .map(Arc::as_ref)
            .ok_or_else(|| Error::new(ErrorCode::UnknownChoice).with("path", path))
    }

    /// The fewest and the most picks that a choice takes.
    pub(crate) fn pick_counts(&self, choice: &ChoiceInstance) -> (i64, Option<i64>) {
        let count =
            |formula: &Formula| formula.evaluate(self, &choice.roots).and_then(|count| count.to_int()).unwrap_or(1);
        match &choice.choice.pick {
            None => (1, Some(1)),
            Some(PickCount::Exactly(exactly)) => {
                let exactly = count(exactly);
                (exactly, Some(exactly))
            }
            Some(PickCount::Between(range)) => (range.min.as_ref().map_or(0, count), range.max.as_ref().map(count)),
        }
    }

    pub(crate) fn is_pending(&self, choice: &ChoiceInstance) -> bool {
        choice.is_short_of(|| self.pick_counts(choice).0)
    }

    /// The `choice` root.
    pub(crate) fn choice_root(&self, choice: &ChoiceInstance) -> Value {
        let entry = choice.path.entry.iter().map(|entry| (key!("entry"), entry.into()));
        let path: Record =
            entry.chain([(key!("choice"), choice.path.choice.iter().map(Value::from).collect())]).collect();
        let slot = |number: i64| {
            Record::from_iter([(key!("choice"), (&choice.choice.id).into()), (key!("number"), number.into())])
        };
        let named = [
            (key!("owner"), (&choice.text_root(&self.active.all[choice.owner])).into()),
            (key!("id"), (&choice.key).into()),
            (key!("path"), path.into()),
        ];
        let picks = (key!("picks"), choice.picks.iter().map(Value::from).collect());
        named
            .into_iter()
            .chain(choice.slot.map(|number| (key!("slot"), slot(number).into())))
            .chain([picks])
            .collect::<Record>()
            .into()
    }

    pub(crate) fn choice_issue(&self, code: IssueCode, choice: &ChoiceInstance) -> Issue {
        let owner = &self.active.all[choice.owner];
        let id = format!("{}/{}", choice.owner_name(owner), choice.key);
        Issue::new(code, id, Some(owner.source_in(&choice.choice.pack))).with("path", &choice.path)
    }

    /// The choices that apply, in the order to ask them: each owner's own, every one followed by
    /// those of what it picked, and then those of the owner's templates and grants.
    pub(crate) fn choices_in_order(&self) -> Vec<&ChoiceInstance> {
        let all = &self.active.all;
        // Each activation that leads to a choice and wasn't picked.
        let mut reached = Vec::new();
        let mut is_seen = vec![false; all.len()];
        for choice in &self.active.choices {
            let mut next = Some(choice.owner);
            while let Some(position) = next.filter(|&position| !std::mem::replace(&mut is_seen[position], true)) {
                next = all[position].parent;
                if all[position].via != Via::Pick {
                    reached.push((next, position));
                }
            }
        }
        reached.sort_unstable();
        let mut ordered = Vec::with_capacity(self.active.choices.len());
        self.order_under(None, &reached, &mut ordered);
        ordered
    }

    fn order_from<'a>(&'a self, owner: usize, reached: &[Reached], ordered: &mut Vec<&'a ChoiceInstance>) {
        for choice in
            self.active.all[owner].choices.iter().map(|&at| &self.active.choices[at]).filter(|choice| choice.applies)
        {
            ordered.push(choice);
            for &picked in &choice.activated {
                self.order_from(picked, reached, ordered);
            }
        }
        self.order_under(Some(owner), reached, ordered);
    }

    fn order_under<'a>(&'a self, parent: Option<usize>, reached: &[Reached], ordered: &mut Vec<&'a ChoiceInstance>) {
        let own = reached[reached.partition_point(|(of, _)| *of < parent)..].iter().take_while(|(of, _)| *of == parent);
        for &(_, next) in own {
            self.order_from(next, reached, ordered);
        }
    }

    pub(crate) fn listed_choice(&self, choice: &ChoiceInstance) -> ListedChoice {
        let (min, max) = self.pick_counts(choice);
        ListedChoice {
            path: choice.path.clone(),
            owner: choice.text_root(&self.active.all[choice.owner]),
            id: choice.key.clone(),
            slot: choice.listed_slot(),
            content_type: choice.content_type(self.rules()),
            min,
            max,
            picks: choice.picks.clone(),
            open: choice.is_short_of(|| min),
            preset: choice.preset,
            inactive: choice.inactive,
            prompt: choice.choice.prompt.clone(),
        }
    }

    /// Every choice that applies, answered or not.
    pub fn choices(&self) -> Vec<ListedChoice> {
        self.choices_in_order().into_iter().map(|choice| self.listed_choice(choice)).collect()
    }

    /// The choice at a path, even one that doesn't apply yet.
    pub fn choice(&self, path: &ChoicePath) -> Option<ListedChoice> {
        self.choice_at(path).ok().map(|choice| self.listed_choice(choice))
    }
}
