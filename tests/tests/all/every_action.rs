//! Every action of every built-in pack is run, on a character that is brought into a state that offers it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sheaf::document::RandomDice;
use sheaf::document::building::random_character;
use sheaf::store::{Game, Homebrew};
use sheaf_engine::action::ActionInput;
use sheaf_engine::model::{
    Action, ActionEntry, Aim, Change, Character, Entry, Item, Scope, StepKind, ValueDecl, ValueType,
};
use sheaf_engine::sheet::OfferedAction;
use sheaf_engine::{ErrorCode, Evaluation, Id, Literal, Map, Rules};

use crate::games::{Anyone, career, changed, evaluate, game, perform, samples};

/// An action's ID, with the item that offers it if any does.
type Key = (Id, Option<Id>);

struct Tour {
    guide: Anyone,
    /// What hasn't run yet.
    left: BTreeSet<Key>,
    ran: usize,
    failures: BTreeMap<Key, String>,
}

fn keys_of(rules: &Rules, item: &Item) -> Vec<Key> {
    let key = |owner: &Id, entry: &ActionEntry| match entry {
        ActionEntry::Use(used) => used.action.clone(),
        ActionEntry::Inline(action) => format!("{owner}#{}", action.id).into(),
    };
    let own = item.actions.iter().map(|entry| (key(&item.id, entry), Some(item.id.clone())));
    // A type's action need only suit some of its items.
    own.chain(rules.type_of(item).into_iter().flat_map(|of| of.actions.iter().map(|entry| (key(&of.id, entry), None))))
        .collect()
}

/// Values at and between the ends of what a declaration allows.
fn settings(decl: &ValueDecl) -> Vec<Literal> {
    match decl.kind {
        ValueType::Boolean => vec![true.into(), false.into()],
        ValueType::Integer => [1, 0, 2, 3, 4, 6, 8, 12, 20].map(Literal::Int).into(),
        ValueType::Enum => decl.values.iter().map(Into::into).collect(),
        _ => Vec::new(),
    }
}

fn single_changes(sheet: &Evaluation, entries: &[&Id]) -> Vec<Change> {
    let (rules, mut changes) = (sheet.rules(), Vec::new());
    for &entry in entries {
        let aim = || Aim::Entry { entry: entry.clone() };
        let held = sheet.character().entry(entry).map(|copy| (&copy.item, &copy.templates[..]));
        let applied = sheet.character().applied.iter().find(|own| own.id == *entry).map(|own| (&own.source, &[][..]));
        let Some((item, templates)) = held.or(applied) else { continue };
        let templates: Vec<_> = templates.iter().map(|id| rules.content[id].clone()).collect();
        for (key, decl) in rules.state_decls(&rules.content[item], &templates) {
            changes.extend(settings(decl).into_iter().map(|value| Change::SetState {
                aim: aim(),
                key: key.clone(),
                value,
            }));
        }
    }
    for field in rules.fields.values().filter(|field| field.input) {
        changes.extend(settings(&field.decl).into_iter().map(|value| Change::Set { field: field.id.clone(), value }));
    }
    changes
}

impl Tour {
    fn key(sheet: &Evaluation, offered: &OfferedAction) -> Vec<Key> {
        let listed = &offered.listing;
        let copy = listed
            .entry
            .as_ref()
            .and_then(|entry| sheet.copy_naming(entry))
            .into_iter()
            .flat_map(|(item, templates, _)| [vec![item.clone()], templates].concat());
        let applied = sheet
            .character()
            .applied
            .iter()
            .filter(|own| Some(&own.id) == listed.entry.as_ref())
            .map(|own| own.source.clone());
        let owners: Vec<Id> =
            listed.source.clone().map_or_else(|| copy.chain(applied).collect(), |source| vec![source]);
        owners.into_iter().map(Some).chain([None]).map(|owner| (listed.action.clone(), owner)).collect()
    }

    fn note_nested(&mut self, rules: &Rules, action: &Action) {
        for step in action.all_steps() {
            if let StepKind::Action(nested) = &step.kind
                && self.left.remove(&(nested.action.clone(), None))
            {
                rules.actions.get(&nested.action).into_iter().for_each(|used| self.note_nested(rules, used));
            }
        }
    }

    /// Runs an action with and without others taking part. Gives the character after it.
    fn run(&mut self, sheet: &Evaluation, offered: &OfferedAction) -> Option<Evaluation> {
        let (mut input, mut after) = (ActionInput::new((&offered.listing).into()), None);
        for (name, decl) in offered
            .definition
            .params
            .iter()
            .filter(|(name, decl)| decl.is_required_param() && !offered.fixed.contains_key(*name))
        {
            let least = decl.min.as_ref().and_then(|min| min.written().as_number()).unwrap_or(0.0);
            let value =
                self.guide.dice.one_of(&sheet.param_options(offered, decl)).map(Literal::from).or(match decl.kind {
                    ValueType::Boolean => Some(true.into()),
                    ValueType::Integer | ValueType::Decimal => Some(Literal::number(least.max(1.0))),
                    ValueType::Dice => Some("1d6".into()),
                    ValueType::String => Some("Something".into()),
                    _ => None,
                });
            input.params.insert(name.clone(), value?);
        }
        for wanted in [0, 1] {
            for (name, role) in &offered.definition.participants {
                let view = |number| sheaf_engine::model::View { id: format!("{name}-{number}"), ..sheet.to_view() };
                input.participants.insert(name.clone(), (0..role.min.max(wanted)).map(view).collect());
            }
            self.ran += 1;
            match perform(sheet, &input, &mut self.guide) {
                Ok(next) => after = after.or(Some(next)),
                // Having nothing left to spend is a refusal, and no fault.
                Err(error) if error.code == ErrorCode::OutOfRange => {}
                Err(error) => drop(self.failures.insert(Self::key(sheet, offered).remove(0), format!("{error:?}"))),
            }
        }
        Self::key(sheet, offered).iter().for_each(|key| _ = self.left.remove(key));
        self.note_nested(sheet.rules(), &offered.definition);
        after
    }

    /// Runs what a character offers that hasn't run, and then what those runs lead to.
    fn visit(&mut self, sheet: &Evaluation) {
        for offered in sheet.actions() {
            if Self::key(sheet, offered).iter().any(|key| self.left.contains(key))
                && let Some(after) = self.run(sheet, offered)
            {
                self.visit(&after);
            }
        }
    }

    /// Looks for the state that a character's remaining actions are waiting for, one or two changes away.
    fn search(&mut self, sheet: &Evaluation, entries: &[&Id], is_wanted: impl Fn(&Key) -> bool, wears: bool) {
        self.visit(sheet);
        let singles = single_changes(sheet, entries);
        let spent = singles.iter().filter(|change| {
            matches!(
                change,
                Change::SetState { value: Literal::Int(1), .. } | Change::Set { value: Literal::Bool(true), .. }
            )
        });
        for first in [None].into_iter().chain(spent.filter(|_| wears).map(Some)) {
            for change in &singles {
                if !self.left.iter().any(&is_wanted) {
                    return;
                }
                if let Ok(tried) = changed(sheet, &first.into_iter().chain([change]).cloned().collect::<Vec<_>>()) {
                    self.visit(&tried);
                }
            }
        }
    }

    /// Gives an item to a character in each way that it can be had, and runs all its actions.
    fn try_item(&mut self, host: &Evaluation, item: &Item) {
        let (rules, id, keys) = (host.rules(), Id::from("tried"), keys_of(host.rules(), item));
        let bases = rules
            .content
            .values()
            .filter(|base| if item.is_template() { rules.template_applies(item, base) } else { base.id == item.id });
        let copies = bases.take(3).map(|base| {
            let (mut entry, mut character) =
                (Entry::new(id.clone(), base.id.clone()), Character::clone(host.character()));
            entry.templates.extend(item.is_template().then(|| item.id.clone()));
            entry.equipped = rules.type_of(base).is_some_and(|of| of.equippable).then_some(true);
            entry
                .state
                .extend(rules.state_decls(base, &[]).contains_key("attuned").then(|| ("attuned".into(), true.into())));
            if rules.type_of(base).is_some_and(|of| of.carried) {
                &mut character.inventory
            } else {
                &mut character.features
            }
            .push(entry);
            Evaluation::new(host.ruleset(), Arc::new(character), host.context()).unwrap()
        });
        let applying = Change::ApplyEffect { id: Some(id.clone()), source: item.id.clone(), active: None, state: None };
        let acts_applied = item
            .actions
            .iter()
            .chain(rules.type_of(item).into_iter().flat_map(|of| &of.actions))
            .any(|entry| entry.scope() == Scope::Applied);
        for mut sheet in copies.chain(changed(host, &[applying]).ok().filter(|_| acts_applied)) {
            while let Some(choice) =
                sheet.choices().into_iter().find(|choice| choice.open && choice.path.entry.as_ref() == Some(&id))
                && let Some(option) = sheet
                    .options(&choice.path)
                    .unwrap()
                    .options
                    .into_iter()
                    .find(|option| option.eligible && !option.picked)
            {
                sheet = changed(&sheet, &[Change::Choose { path: choice.path, option: option.option }]).unwrap();
            }
            sheet
                .actions()
                .iter()
                .filter(|offered| offered.listing.entry.as_ref() == Some(&id))
                .for_each(|offered| drop(self.run(&sheet, offered)));
            self.search(&sheet, &[&id], |key| key.1.is_some() && keys.contains(key), false);
        }
    }
}

fn tour(game: &Game, mut hosts: Vec<Evaluation>) {
    let stocked = |character: &Character| {
        let (mut character, mut homebrew) = (character.clone(), Homebrew::of(character));
        homebrew.adopt(&game.ready_made, &game.ready_made.ids().collect::<Vec<_>>());
        homebrew.adopt_rules(&game.ready_made);
        character.homebrew = homebrew.section();
        evaluate(game, Arc::new(character))
    };
    let own = samples()
        .into_iter()
        .map(|sample| sample.file().character.clone())
        .filter(|sample| sample.packs == game.pins());
    let starts = game.ruleset.creation.iter().filter(|start| start.random);
    let random = starts
        .flat_map(|start| (0..30).map(|seed| random_character(game, start, &Map::default(), seed).unwrap().character));
    hosts.extend(own.chain(random).map(|character| stocked(&character)));
    let rules = hosts.last().unwrap().ruleset().clone();
    let left = rules
        .actions
        .keys()
        .map(|id| (id.clone(), None))
        .chain(rules.content.values().flat_map(|item| keys_of(&rules, item)))
        .collect();
    let mut tour = Tour {
        guide: Anyone { dice: RandomDice::seeded(1), follows_advice: true },
        left,
        ran: 0,
        failures: BTreeMap::new(),
    };
    // The starts have tests of their own.
    rules.creation.iter().for_each(|start| {
        tour.left.remove(&(start.action.clone(), None));
        tour.note_nested(&rules, &rules.actions[&start.action]);
    });
    hosts.iter().for_each(|host| tour.visit(host));
    // What only ever comes with a class or a stat block is reached through that.
    let granted: BTreeSet<&Id> =
        rules.content.values().flat_map(|item| &item.grants).filter_map(|grant| grant.item.written()).collect();
    for item in rules
        .content
        .values()
        .filter(|item| !(granted.contains(&item.id) || keys_of(&rules, item).is_empty() && item.grants.is_empty()))
    {
        tour.try_item(&hosts[0], item);
    }
    for wears in [false, true] {
        for host in &hosts {
            let active: Vec<Key> = host
                .sheet()
                .activations
                .iter()
                .flat_map(|active| keys_of(&rules, &rules.content[&active.item]))
                .collect();
            let entries: Vec<&Id> = host.character().features.iter().map(|entry| &entry.id).collect();
            let is_first = std::ptr::eq(host, &hosts[0]);
            tour.search(
                host,
                &entries,
                |key| active.contains(key) && key.1.is_some() || is_first && key.1.is_none() && !wears,
                wears,
            );
        }
    }
    for item in rules.content.values() {
        for host in &hosts[..hosts.len().min(14)] {
            if keys_of(&rules, item).iter().any(|key| tour.left.contains(key)) {
                tour.try_item(host, item);
            }
        }
    }
    assert!(
        tour.failures.is_empty() && tour.left.is_empty(),
        "after {} runs, these failed: {:#?}\nand these never ran: {:?}",
        tour.ran,
        tour.failures,
        tour.left
    );
}

#[test]
fn every_5e_action_runs() {
    let game = game("5e-srd-5.1");
    let mut classes: Vec<&Id> = game.ruleset.items_of("5e-srd-5.1:class").map(|class| &class.id).collect();
    classes.reverse();
    let top = |class: &Id| career(class, &mut Anyone { dice: RandomDice::seeded(0), follows_advice: true }).remove(19);
    tour(&game, classes.into_iter().map(top).collect());
}

#[test]
fn every_action_of_the_other_games_runs() {
    for id in ["fate-core", "fitd-scoundrel", "fitd-crew", "mork-borg-core", "mothership-1e"] {
        tour(&game(id), Vec::new());
    }
}
