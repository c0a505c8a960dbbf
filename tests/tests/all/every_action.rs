//! Every action of every built-in pack is run, on a character that is brought into a state that offers it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sheaf_core::dice::RandomDice;
use sheaf_core::features::wizard::random_character;
use sheaf_core::packs::Game;
use sheaf_core::store::Homebrew;
use sheaf_engine::action::ActionInput;
use sheaf_engine::model::{
    Action, ActionEntry, Aim, Change, Character, Entry, Item, Scope, StepKind, ValueDecl, ValueType,
};
use sheaf_engine::sheet::{ListedChoice, OfferedAction};
use sheaf_engine::{Context, Error, ErrorCode, Evaluation, Id, Literal, Map, Rules};
use sheaf_test_support::yaml;

use crate::creatures::Creature;
use crate::games::{Anyone, adventurer, career, changed, evaluate, game, perform, samples};

/// An action's ID, with the item that offers it if any does.
type Key = (Id, Option<Id>);

struct Tour {
    guide: Anyone,
    /// What hasn't run yet.
    left: BTreeSet<Key>,
    ran: usize,
    /// Whether a search goes through every input field, which is slow.
    sets_fields: bool,
    failures: BTreeMap<Key, String>,
    /// Results that mean that an action didn't run, such as for a character who has died on the tour.
    refusals: Vec<Id>,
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

fn single_changes(sheet: &Evaluation, entries: &[&Id], with_fields: bool) -> Vec<Change> {
    let rules = sheet.rules();
    let mut changes = Vec::new();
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
    for field in rules.fields.values().filter(|field| field.input && with_fields) {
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
        let mut keys: Vec<Key> =
            owners.into_iter().map(Some).chain([None]).map(|owner| (listed.action.clone(), owner)).collect();
        // A type's own action is listed under each item's ID.
        if let Some((item, action)) = listed.action.split_once('#')
            && let Some(item) = sheet.rules().content.get(item)
        {
            keys.push((format!("{}#{action}", item.content_type).into(), None));
        }
        keys
    }

    fn note_nested(&mut self, rules: &Rules, action: &Action) {
        for step in action.all_steps() {
            if let StepKind::Action(nested) = &step.kind
                && self.left.remove(&(nested.action.clone(), None))
                && let Some(used) = rules.actions.get(&nested.action)
            {
                self.note_nested(rules, used);
            }
        }
    }

    /// Runs an action with and without others taking part. Gives the character after it.
    fn run(&mut self, sheet: &Evaluation, offered: &OfferedAction) -> Option<Evaluation> {
        let mut input = ActionInput::new((&offered.listing).into());
        let mut after = None;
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
        if sheet.preview(&input).result.is_some_and(|result| self.refusals.contains(&result)) {
            return None;
        }
        for wanted in 0..=usize::from(!offered.definition.participants.is_empty()) {
            for (name, role) in &offered.definition.participants {
                let view = |number| sheaf_engine::model::View { id: format!("{name}-{number}"), ..sheet.to_view() };
                input.participants.insert(name.clone(), (0..role.min.max(wanted)).map(view).collect());
            }
            self.ran += 1;
            match perform(sheet, &input, &mut self.guide) {
                Ok(next) => after = after.or(Some(next)),
                // Having nothing left to spend is a refusal, and no fault.
                Err(error) if error.code == ErrorCode::OutOfRange => {}
                Err(error) => {
                    self.failures.insert(Self::key(sheet, offered).remove(0), format!("{error:?}"));
                }
            }
        }
        for key in &Self::key(sheet, offered) {
            self.left.remove(key);
        }
        self.note_nested(sheet.rules(), &offered.definition);
        after
    }

    /// Runs what a character offers that hasn't run, and then what those runs lead to.
    fn visit(&mut self, sheet: &Evaluation) {
        for offered in sheet.runnable_actions() {
            if Self::key(sheet, offered).iter().any(|key| self.left.contains(key))
                && let Some(after) = self.run(sheet, offered)
            {
                self.visit(&after);
            }
        }
    }

    /// Looks for the state that a character's remaining actions are waiting for, one change away.
    fn search(&mut self, sheet: &Evaluation, entries: &[&Id], is_wanted: impl Fn(&Key) -> bool) {
        self.visit(sheet);
        if !self.left.iter().any(&is_wanted) {
            return;
        }
        for change in single_changes(sheet, entries, self.sets_fields) {
            if self.left.iter().any(&is_wanted)
                && let Ok(tried) = changed(sheet, &[change])
            {
                self.visit(&tried);
            }
        }
    }

    /// Gives an item to a character in each way that it can be had, and runs all its actions.
    fn try_item(&mut self, host: &Evaluation, item: &Item) {
        let rules = host.rules();
        let id = Id::from("tried");
        let keys = keys_of(host.rules(), item);
        let bases = rules
            .content
            .values()
            .filter(|base| if item.is_template() { rules.template_applies(item, base) } else { base.id == item.id });
        let copies = bases.take(3).map(|base| {
            let mut entry = Entry::new(id.clone(), base.id.clone());
            let mut character = Character::clone(host.character());
            if item.is_template() {
                entry.templates.push(item.id.clone());
            }
            entry.equipped = rules.type_of(base).is_some_and(|of| of.equippable).then_some(true);
            if rules.state_decls(base, &[]).contains_key("attuned") {
                entry.state.insert("attuned".into(), true.into());
            }
            if rules.type_of(base).is_some_and(|of| of.carried) {
                &mut character.inventory
            } else {
                &mut character.features
            }
            .push(entry);
            Evaluation::new(host.ruleset(), Arc::new(character), host.context()).unwrap()
        });
        let applying = Change::ApplyEffect(sheaf_engine::model::Application {
            id: Some(id.clone()),
            ..sheaf_engine::model::Application::of(item.id.clone())
        });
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
            for offered in sheet.actions().iter().filter(|offered| offered.listing.entry.as_ref() == Some(&id)) {
                self.run(&sheet, offered);
            }
            // A shapechanger has other actions in each form.
            for choice in sheet
                .choices()
                .into_iter()
                .filter(|choice| choice.path.entry.as_ref() == Some(&id) && choice.content_type.is_none())
            {
                for option in sheet.options(&choice.path).unwrap().options.into_iter().take(4) {
                    let path = || choice.path.clone();
                    let changes = [
                        Change::Unchoose { path: path(), option: None },
                        Change::Choose { path: path(), option: option.option },
                    ];
                    if let Ok(other) = &changed(&sheet, &changes) {
                        self.visit(other);
                    }
                }
            }
            self.search(&sheet, &[&id], |key| key.1.is_some() && keys.contains(key));
        }
    }
}

/// `staged` are in the rare states that some actions wait for, which are more than one change away.
fn tour(game: &Game, mut hosts: Vec<Evaluation>, staged: &[Evaluation]) {
    let stocked = |character: &Character, context: &Context| {
        let (mut character, mut homebrew) = (character.clone(), Homebrew::of(character));
        homebrew.adopt(&game.ready_made, &game.ready_made.ids().collect::<Vec<_>>());
        homebrew.adopt_rules(&game.ready_made);
        character.homebrew = homebrew.section();
        Evaluation::new(&game.ruleset, Arc::new(character), context).unwrap()
    };
    let own = samples()
        .into_iter()
        .map(|sample| sample.file().character.clone())
        .filter(|sample| sample.packs == game.pins());
    let starts = game.ruleset.creation.iter().filter(|start| start.random);
    let random = starts
        .flat_map(|start| (0..30).map(|seed| random_character(game, start, &Map::default(), seed).unwrap().character));
    hosts.extend(own.chain(random).map(|character| stocked(&character, &Context::default())));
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
        sets_fields: false,
        failures: BTreeMap::new(),
        refusals: game.extras.refusals.iter().filter(|result| result.starts_with("is-")).cloned().collect(),
    };
    // The starts have tests of their own.
    for start in &rules.creation {
        tour.left.remove(&(start.action.clone(), None));
        tour.note_nested(&rules, &rules.actions[&start.action]);
    }
    let staged: Vec<Evaluation> = staged.iter().map(|sheet| stocked(sheet.character(), sheet.context())).collect();
    for host in hosts.iter().chain(&staged) {
        tour.visit(host);
    }
    // What only ever comes with a class, a stat block or a pick is reached through that.
    let written = serde_json::json!(rules.content.values().map(|item| &item.choices).collect::<Vec<_>>()).to_string();
    let granted: BTreeSet<&Id> =
        rules.content.values().flat_map(|item| &item.grants).filter_map(|grant| grant.item.written()).collect();
    let limits = hosts[0].sheet().copy_limits;
    let (picked, loose): (Vec<_>, Vec<_>) = rules
        .content
        .values()
        .filter(|item| !keys_of(&rules, item).is_empty() || !item.grants.is_empty() || !item.choices.is_empty())
        .filter(|item| !granted.contains(&item.id) && !written.contains(&format!("{{\"item\":\"{}\"", item.id)))
        .partition(|item| limits.iter().any(|limit| limit.content_type == item.content_type && limit.max == Some(0)));
    for item in &loose {
        tour.try_item(&hosts[0], item);
    }
    for item in picked {
        let is_for_it = |choice: &ListedChoice| choice.content_type.as_ref() == Some(&item.content_type);
        let mut places =
            hosts.iter().flat_map(|host| host.choices().into_iter().filter(is_for_it).map(move |at| (host, at.path)));
        let with_it = places.find_map(|(host, path)| {
            let picking = Change::Choose { path: path.clone(), option: (&item.id).into() };
            changed(host, &[Change::Unchoose { path, option: None }, picking]).ok()
        });
        if let Some(host) = &with_it {
            tour.visit(host);
        }
    }
    tour.sets_fields = true;
    for host in staged.iter().chain(&hosts) {
        for item in &loose {
            if keys_of(&rules, item).iter().any(|key| key.1.is_some() && tour.left.contains(key)) {
                tour.try_item(host, item);
            }
        }
        let active: Vec<Key> = host
            .sheet()
            .activations
            .iter()
            .filter_map(|active| rules.content.get(&active.item))
            .flat_map(|item| keys_of(&rules, item))
            .collect();
        let entries: Vec<&Id> = host.character().features.iter().map(|entry| &entry.id).collect();
        tour.search(host, &entries, |key| active.contains(key) || key.1.is_none() && std::ptr::eq(host, &hosts[0]));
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
    let staged = |features: &str, changes: &str| {
        let changes: Vec<Change> = Error::read(&yaml(&changes.replace("~:", "5e-srd-5.1:"))).unwrap();
        changed(&adventurer(14, features), &changes).unwrap()
    };
    let fallen =
        "[{ type: set, field: '~:hp.current', value: 0 }, { type: applyEffect, source: '~:spells.death-ward' }]";
    let frightened = "[{ type: applyEffect, source: '~:conditions.frightened' }]";
    let sorcerer = "{ id: a, item: '~:classes.sorcerer', state: { level: 17 }, choices: { '~:features.sorcerer.metamagic/options': [
        { option: '~:metamagic.careful-spell' }, { option: '~:metamagic.distant-spell' }, { option: '~:metamagic.extended-spell' }, { option: '~:metamagic.heightened-spell' }] } }";
    let mut hunter = Creature::of_class("ranger", 5, "", &[], &["hunters-mark"]);
    hunter.act_on(&mut [&mut Creature::monster("goblin")], "cast-spell of hunters-mark", "");
    let staged = [
        staged("{ id: a, item: '~:classes.monk', state: { level: 7 } }", frightened),
        staged(sorcerer, "[]"),
        hunter.sheet,
        staged("{ id: a, item: '~:classes.wizard' }", "[{ type: applyEffect, source: '~:spells.polymorph' }]"),
        staged("{ id: a, item: '~:classes.barbarian', state: { level: 11 } }", fallen),
        staged("{ id: a, item: '~:monsters.zombie' }", fallen),
        staged("{ id: a, item: '~:monsters.ogre-zombie' }", fallen),
        staged("{ id: a, item: '~:monsters.troll' }", fallen),
    ];
    tour(&game, classes.into_iter().map(top).collect(), &staged);
}

#[test]
fn every_action_of_the_other_games_runs() {
    let fate = game("fate-core");
    let mut hurt = Character::blank("me", fate.pins());
    hurt.features = Error::read(&yaml(
        "[{ id: a, item: 'fate-core:advantages.advantage', state: { kind: boost } },
        { id: b, item: 'fate-core:consequences.consequence', state: { slot: mild } }]",
    ))
    .unwrap();
    tour(&fate, Vec::new(), &[evaluate(&fate, Arc::new(hurt))]);
    let scoundrel = game("fitd-scoundrel");
    let crew = game("fitd-crew");
    let mut scholar = Character::blank("me", scoundrel.pins());
    let held = "[{ id: a, item: '~:special-abilities.ritual' }, { id: b, item: '~:special-abilities.analyst' },
        { id: c, item: '~:rituals.ritual', state: { primed: true } }, { id: d, item: '~:projects.clock-12' }]";
    scholar.features = Error::read(&yaml(&held.replace("~:", "fitd-scoundrel:"))).unwrap();
    scholar.links.insert("fitd-scoundrel:crew".into(), "crew".into());
    let crew = evaluate(&crew, Arc::new(Character::blank("crew", crew.pins()))).to_view();
    let context = Context::new(Vec::new(), Map::from_iter([("fitd-scoundrel:crew".into(), crew)]));
    let scholar = Evaluation::new(&scoundrel.ruleset, Arc::new(scholar), &context).unwrap();
    let harmed = |copies: &str| {
        let mut character = Character::blank("me", scoundrel.pins());
        character.features = Error::read(&yaml(&copies.replace('~', "item: 'fitd-scoundrel:harm.harm'"))).unwrap();
        evaluate(&scoundrel, Arc::new(character))
    };
    let overfull = harmed("[{ id: a, ~ }, { id: b, ~ }, { id: c, ~ }]");
    let dead = harmed("[{ id: a, ~, quantity: 2, state: { level: 3 } }]");
    tour(&scoundrel, Vec::new(), &[scholar, overfull, dead]);
    let mork_borg = game("mork-borg-core");
    let mut dead = Character::blank("me", mork_borg.pins());
    let held = "[{ id: a, item: '~.dodging-death' }, { id: b, item: '~.bard-of-the-undying' }]";
    dead.features = Error::read(&yaml(&held.replace('~', "mork-borg-core:class-features"))).unwrap();
    let alive = evaluate(&mork_borg, Arc::new(dead.clone()));
    dead.values.insert("mork-borg-core:hp.current".into(), Literal::Int(-1));
    let unseen = changed(&alive, &[Change::apply_effect("mork-borg-core:boons.unseen".into())]).unwrap();
    tour(&mork_borg, Vec::new(), &[alive, unseen, evaluate(&mork_borg, Arc::new(dead))]);
    tour(&game("fitd-crew"), Vec::new(), &[]);
    let mothership = game("mothership-1e");
    let mut dead = Character::blank("me", mothership.pins());
    dead.values.insert("mothership-1e:health.current".into(), Literal::Int(0));
    dead.values.insert("mothership-1e:wounds.current".into(), Literal::Int(2));
    tour(&mothership, Vec::new(), &[evaluate(&mothership, Arc::new(dead))]);
}
