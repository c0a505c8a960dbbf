//! The lists that pickers offer. Each is worked out when its picker first opens.

use std::cell::OnceCell;

use sheaf_engine::model::{Aim, Change, Entry, Item, MembersFrom, Scope, fresh_id};
use sheaf_engine::{Evaluation, Literal, Rules};

use super::{CardView, ChoiceView, SheetView, ValueView};
use crate::document::Edit;
use crate::text::{Wording, tr};

pub(super) type Remembered = OnceCell<Vec<PickerOption>>;

#[derive(Default)]
pub struct PickerOption {
    pub name: String,
    /// A word or two beside the name.
    pub note: Option<String>,
    /// Markdown.
    pub description: String,
    /// What the rules have against it. It can be picked all the same.
    pub warning: Option<String>,
    pub picked: bool,
    pub edit: Option<Edit>,
}

fn by_name(mut options: Vec<PickerOption>) -> Vec<PickerOption> {
    options.sort_by_cached_key(|option| option.name.to_lowercase());
    options
}

fn acts_when_applied(item: &Item) -> bool {
    let scopes = item
        .effects
        .iter()
        .map(|effect| effect.scope)
        .chain(item.grants.iter().map(|grant| grant.scope))
        .chain(item.immune_to.iter().map(|immunity| immunity.scope));
    scopes
        .chain(item.actions.iter().map(|action| action.scope()))
        .chain(item.keeps_templates.iter().map(|kept| kept.scope))
        .any(|scope| scope == Scope::Applied)
}

/// Content that does something when applied, and every item of a type that exists to be applied,
/// since some conditions are only a name.
pub(super) fn applicable(rules: &Rules) -> impl Iterator<Item = &Item> {
    rules.content_types.values().flat_map(|of| {
        let items: Vec<&Item> = rules.items_of(&of.id).map(|item| &**item).collect();
        let is_listed = rules
            .display
            .groups
            .iter()
            .filter_map(|group| group.members.as_ref())
            .any(|members| members.of == of.id && members.from == MembersFrom::Applied);
        let mostly = !of.carried && items.iter().filter(|item| acts_when_applied(item)).count() * 2 >= items.len();
        let all = is_listed
            || mostly
            || of.reapply.is_some()
            || of.effects.iter().any(|effect| effect.scope == Scope::Applied);
        items.into_iter().filter(move |item| all || acts_when_applied(item))
    })
}

impl SheetView {
    /// What can be applied to the character.
    pub fn applicable(&self, sheet: &Evaluation) -> &[PickerOption] {
        self.applicable.get_or_init(|| {
            let words = Wording::new(sheet);
            let option = |item: &Item| PickerOption {
                name: words.item(&item.id),
                note: Some(words.name_of("types.", &item.content_type)),
                description: words.item_card(&item.id),
                edit: Some(Change::ApplyEffect { id: None, source: item.id.clone(), active: None, state: None }.into()),
                ..PickerOption::default()
            };
            by_name(applicable(sheet.rules()).map(option).collect())
        })
    }
}

impl CardView {
    /// The items that copies can be added of.
    pub fn catalog(&self, sheet: &Evaluation) -> &[PickerOption] {
        self.catalog.get_or_init(|| {
            let (words, mut options) = (Wording::new(sheet), Vec::new());
            for addable in &self.addable {
                for item in
                    sheet.rules().items_of(&addable.content_type).filter(|item| !addable.full.contains(&item.id))
                {
                    let id = addable
                        .replaces
                        .clone()
                        .unwrap_or_else(|| fresh_id(&item.id, |id| sheet.character().uses_id(id)));
                    let removal =
                        addable.replaces.clone().map(|entry| Change::RemoveItem { aim: Aim::Entry { entry } });
                    options.push(PickerOption {
                        name: words.item(&item.id),
                        note: removal
                            .as_ref()
                            .map(|_| tr!("card-replace"))
                            .or_else(|| (self.addable.len() > 1).then(|| words.name_of("types.", &item.content_type))),
                        description: words.item_card(&item.id),
                        edit: Some(Edit::Changes(
                            removal
                                .into_iter()
                                .chain([Change::AddItem { entry: Entry::new(id, item.id.clone()) }])
                                .collect(),
                        )),
                        ..PickerOption::default()
                    });
                }
            }
            by_name(options)
        })
    }
}

impl ChoiceView {
    /// Each option picks or unpicks itself. Where only one may be picked, it replaces the other.
    pub fn options(&self, sheet: &Evaluation) -> &[PickerOption] {
        self.options.get_or_init(|| {
            let (words, choice) = (Wording::new(sheet), &self.choice);
            let unchoose =
                |option: Option<&Literal>| Change::Unchoose { path: choice.path.clone(), option: option.cloned() };
            let listed = sheet.options(&choice.path).map(|list| list.options).unwrap_or_default();
            let mut options: Vec<_> = listed
                .iter()
                .map(|listed| {
                    let picking = (choice.max == Some(1))
                        .then(|| unchoose(None))
                        .into_iter()
                        .chain([Change::Choose { path: choice.path.clone(), option: listed.option.clone() }]);
                    PickerOption {
                        name: words.option(choice, &listed.option),
                        note: listed.recommended.then(|| tr!("choice-recommended")),
                        description: listed.option.as_id().map(|id| words.item_card(&id)).unwrap_or_default(),
                        warning: listed.reasons.first().map(|reason| words.issue(reason)),
                        picked: listed.picked,
                        edit: Some(if listed.picked {
                            unchoose(Some(&listed.option)).into()
                        } else {
                            Edit::Changes(picking.collect())
                        }),
                    }
                })
                .collect();
            // A pick that the choice no longer offers still has to be removable.
            let strays = choice.picks.iter().filter(|pick| listed.iter().all(|listed| listed.option != **pick));
            options.extend(strays.map(|pick| PickerOption {
                name: words.option(choice, pick),
                picked: true,
                edit: Some(unchoose(Some(pick)).into()),
                ..PickerOption::default()
            }));
            options
        })
    }
}

impl ValueView {
    /// What the file holds of a set, before grants.
    pub fn saved_members(&self) -> &[Literal] {
        self.shown.input.as_ref().and_then(|input| input.saved.as_ref()).map_or(&[], Literal::members)
    }

    /// Puts a member into a set, or takes it out.
    pub fn toggling(&self, member: &Literal) -> Option<Edit> {
        let saved = self.saved_members();
        let others = saved.iter().filter(|saved| *saved != member).cloned();
        Edit::set(&self.shown, Literal::List(others.chain((!saved.contains(member)).then(|| member.clone())).collect()))
    }

    /// The options of an enum, an ID, a set or a short range of numbers.
    pub fn picker(&self) -> Vec<PickerOption> {
        let (shown, saved) = (&self.shown, self.saved_members());
        let range = shown.bounds.min.zip(shown.bounds.max).filter(|_| shown.kind.is_numeric());
        let numbers = range
            .into_iter()
            .flat_map(|(min, max)| (min as i64..=max as i64).take(200))
            .map(|number| (Literal::Int(number), number.to_string()));
        let options = self.options.iter().cloned().chain(numbers).map(|(value, name)| PickerOption {
            name,
            picked: saved.contains(&value),
            edit: if shown.kind == sheaf_engine::model::ValueType::Set {
                self.toggling(&value)
            } else {
                Edit::set(shown, value)
            },
            ..PickerOption::default()
        });
        if shown.of.is_some() { by_name(options.collect()) } else { options.collect() }
    }
}
