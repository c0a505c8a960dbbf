//! What holds for every built-in game, and characters to try the games with.

use std::rc::Rc;
use std::sync::Arc;

use sheaf_core::dice::RandomDice;
use sheaf_core::document::links::open_with_links;
use sheaf_core::document::{Document, Documents};
use sheaf_core::packs::{FREEFORM, Game, PackRegistry};
use sheaf_engine::action::{ActionInput, Answer, Asked, DONE, Guide, Handling, NeedKind, Policy, Proposal, Run};
use sheaf_engine::dice::DiceSource;
use sheaf_engine::model::{Change, Character, View};
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{ApplyOptions, Error, Evaluation, Json, apply_changes};
use sheaf_test_support::{entries, or_skip, project, shared, yaml};

thread_local! {
    static SHELF: PackRegistry = PackRegistry::new(Vec::new());
}

pub fn game(id: &str) -> Rc<Game> {
    SHELF.with(|registry| registry.game(&[registry.find(id, "*").unwrap().release.manifest().pin()]).unwrap())
}

pub fn games() -> Vec<Rc<Game>> {
    SHELF.with(PackRegistry::packs).iter().filter(|pack| *pack.id() != FREEFORM).map(|pack| game(pack.id())).collect()
}

pub fn samples() -> Vec<Document> {
    SHELF.with(|registry| {
        entries(&project("assets/samples")).iter().map(|path| Document::open(path, registry).unwrap()).collect()
    })
}

/// Opens a file as the app does, whichever edition it pins.
pub fn open(path: &std::path::Path) -> Document {
    SHELF.with(|registry| Document::open(path, registry).unwrap())
}

pub fn evaluate(game: &Game, character: Arc<Character>) -> Evaluation {
    Evaluation::new(&game.ruleset, character, &Default::default()).unwrap()
}

pub fn changed(sheet: &Evaluation, changes: &[Change]) -> Result<Evaluation, Error> {
    let mut dice = RandomDice::seeded(0);
    let options = ApplyOptions::in_play(&mut dice);
    let applied = apply_changes(sheet.ruleset(), sheet.character(), changes, sheet.context(), options);
    Ok(Evaluation::new(
        sheet.ruleset(),
        applied.map_err(|mut rejected| rejected.errors.remove(0))?.character,
        sheet.context(),
    )
    .unwrap())
}

/// A 5E character with these scores, that holds what some YAML lists. `~:` stands for the pack.
pub fn adventurer(score: i64, features: &str) -> Evaluation {
    let game = game("5e-srd-5.1");
    let values: Json = ["str", "dex", "con", "int", "wis", "cha"]
        .into_iter()
        .map(|ability| (format!("5e-srd-5.1:abilities.{ability}.base"), Json::from(score)))
        .collect();
    let file = serde_json::json!({
        "specVersion": "0.4.1", "id": "me", "packs": game.pins(), "values": values,
        "features": yaml(&format!("[{}]", features.replace("~:", "5e-srd-5.1:"))),
    });
    evaluate(&game, Arc::new(Error::read(&file).unwrap()))
}

/// Answers every pause at random, or as recommended.
pub struct Anyone {
    pub dice: RandomDice,
    pub follows_advice: bool,
}

impl Guide for Anyone {
    fn answer(&mut self, asked: Asked) -> Option<Answer> {
        Some(match &asked.needs.kind {
            NeedKind::Dice(need) => {
                Answer::Faces(need.each_die().map(|die| self.dice.face(die)).collect::<Option<_>>()?)
            }
            NeedKind::Choice(need) => {
                let open: Vec<_> =
                    need.options.iter().filter(|option| need.choice.is_none() || **option != DONE).collect();
                let advice = need.recommended.as_ref().filter(|_| self.follows_advice);
                Answer::Option(advice.or(self.dice.one_of(&open).copied())?.clone())
            }
            NeedKind::Allocate { allocate } => {
                Answer::Amounts(sheaf_core::features::wizard::Sharing::suggested(allocate, &mut self.dice).amounts)
            }
            _ => return None,
        })
    }
}

/// Runs what is handed to a participant on the actor's own sheet, as if everyone were alike.
struct Twins<'a> {
    sheet: &'a Evaluation,
    guide: &'a mut Anyone,
}

impl Guide for Twins<'_> {
    fn answer(&mut self, asked: Asked) -> Option<Answer> {
        let NeedKind::Handoff { run, .. } = &asked.needs.kind else { return self.guide.answer(asked) };
        let mut input = ActionInput::new(ActionRef::new(run.action.clone()));
        let twin = |id: &String| View { id: id.clone(), ..self.sheet.to_view() };
        input.params = run.params.clone();
        input.participants =
            run.participants.iter().map(|(role, ids)| (role.clone(), ids.iter().map(twin).collect())).collect();
        match self.sheet.start_guided(&input, self) {
            Ok(Run::Finished(finished)) => Some(Answer::Outcome(finished.outcome)),
            other => panic!("{}, handed off by {}: {:?}", run.action, asked.needs.action, other.err()),
        }
    }
}

/// Runs an action to its end, and makes the changes that it proposes for its actor.
pub fn perform(sheet: &Evaluation, input: &ActionInput, guide: &mut Anyone) -> Result<Evaluation, Error> {
    let run = sheet.start_guided(input, &mut Twins { sheet, guide })?;
    let Run::Finished(run) = run else {
        panic!("{} is stuck at {:?}", input.action.id, serde_json::json!(run)["needs"])
    };
    changed(
        sheet,
        &run.proposed_changes
            .into_iter()
            .filter(Proposal::is_for_actor)
            .map(|proposal| proposal.change)
            .collect::<Vec<_>>(),
    )
}

/// A class at each level from 1 to 20, every one after the first reached through the pack's own action.
pub fn career(class: &str, guide: &mut Anyone) -> Vec<Evaluation> {
    struct InClass<'a>(&'a str, &'a mut Anyone);
    impl Guide for InClass<'_> {
        fn answer(&mut self, asked: Asked) -> Option<Answer> {
            if asked.needs.step == "class" { Some(Answer::Option(self.0.into())) } else { self.1.answer(asked) }
        }
    }
    let game = game("5e-srd-5.1");
    let mut blank = Character::blank("me", game.pins());
    blank.creating = Some(true);
    let mut sheet = evaluate(&game, Arc::new(blank));
    let mut levels = Vec::new();
    for action in std::iter::once("create-character").chain(["level-up"; 19]) {
        let mut input = ActionInput::new(ActionRef::new(format!("5e-srd-5.1:{action}").into()));
        input.policy = Policy::new(Handling::Pause, Handling::Pause, Handling::Pause);
        let Run::Finished(run) = sheet.start_guided(&input, &mut InClass(class, guide)).unwrap() else {
            panic!("{class} is stuck")
        };
        let changes: Vec<Change> = run.proposed_changes.into_iter().map(|proposal| proposal.change).collect();
        sheet = changed(&sheet, &changes).unwrap_or_else(|error| panic!("{class} {}: {error:?}", levels.len() + 1));
        levels.push(evaluate(&game, sheet.character().clone()));
    }
    levels
}

#[track_caller]
pub fn assert_clean(sheet: &Evaluation, what: &str) {
    let sheet = sheet.sheet();
    let broken: Vec<_> = sheet.values.iter().filter(|(_, value)| value.error.is_some()).collect();
    assert!(
        sheet.errors.is_empty() && sheet.issues.is_empty() && sheet.pending.is_empty() && broken.is_empty(),
        "{what}: {:?} {:?} {:?} {broken:?}",
        sheet.errors,
        sheet.issues,
        sheet.pending
    );
}

#[test]
fn every_class_levels_from_1_to_20_through_its_own_action() {
    let game = game("5e-srd-5.1");
    assert_eq!(game.ruleset.items_of("5e-srd-5.1:class").count(), 12);
    for (seed, class) in (0..).zip(game.ruleset.items_of("5e-srd-5.1:class")) {
        for follows_advice in [true, false] {
            for (level, sheet) in
                (1..).zip(career(&class.id, &mut Anyone { dice: RandomDice::seeded(seed), follows_advice }))
            {
                assert_clean(&sheet, &format!("{} {level}", class.id));
                let held = sheet.character().entry("class").unwrap();
                assert_eq!((&held.item, &held.state["level"]), (&class.id, &level.into()));
            }
        }
    }
}

#[test]
fn every_game_has_its_credit_a_headline_and_a_clean_sample() {
    let samples = samples();
    assert_eq!(games().len(), 6);
    for game in games() {
        let manifest = game.packs[0].release.manifest();
        assert!(manifest.credit.is_some() || !manifest.notices.is_empty(), "{}", manifest.id);
        let own: Vec<_> = samples.iter().filter(|sample| sample.file().character.packs[0].id == manifest.id).collect();
        assert!(own.iter().any(|sample| sample.view().headline.is_some()), "{}", manifest.id);
        for sample in &own {
            assert_clean(sample.evaluation(), &sample.view().name);
        }
    }
}

#[test]
fn every_item_that_is_not_plain_equipment_is_named_and_described() {
    for game in games() {
        let blank = evaluate(&game, Arc::new(Character::blank("", game.pins())));
        let words = sheaf_core::text::Wording::new(&blank);
        let has_name = |id| words.text(&sheaf_engine::layout::TextKey::of("", id).join("name")).is_some();
        let unnamed: Vec<_> = game.ruleset.content.keys().filter(|id| !has_name(id)).collect();
        assert!(unnamed.is_empty(), "{unnamed:?}");
        let kinds = [
            "spell",
            "feature",
            "trait",
            "invocation",
            "metamagic",
            "hunterTactic",
            "magicItem",
            "condition",
            "stunt",
            "specialAbility",
            "crewAbility",
            "claim",
            "template",
        ];
        let described = game.ruleset.content.values().filter(|item| {
            kinds.contains(&item.content_type.local()) && game.packs[0].release.manifest().id != "mork-borg-core"
        });
        let bare: Vec<_> = described.map(|item| &item.id).filter(|id| words.description(id).is_none()).collect();
        assert!(bare.is_empty(), "{bare:?}");
    }
}

#[test]
fn the_formats_own_characters_open_with_no_errors() {
    let paths = entries(&or_skip!(shared("characters")));
    assert_eq!(paths.len(), 7);
    for path in paths {
        let mut documents = Documents::default();
        let id = SHELF.with(|registry| open_with_links(&mut documents, &path, registry)).unwrap();
        let document = documents.get(id).unwrap();
        let problems: Vec<&str> = document.view().problems.iter().map(|problem| problem.text.as_str()).collect();
        assert_eq!((problems, document.evaluation().sheet().errors), (vec![], vec![]), "{}", path.display());
    }
}

fn value(sheet: &Evaluation, field: &str) -> i64 {
    sheet.value(&format!("5e-srd-5.1:{field}")).unwrap().to_int().unwrap()
}

fn classes(levels: &[(&str, i64)]) -> Evaluation {
    let copies = levels
        .iter()
        .map(|(class, level)| format!("{{ id: {class}, item: '~:classes.{class}', state: {{ level: {level} }} }}"));
    adventurer(14, &copies.collect::<Vec<_>>().join(", "))
}

#[test]
fn a_half_caster_has_its_own_table_alone_and_rounds_down_beside_another_caster() {
    let slots = |levels: &[(&str, i64)]| {
        [1, 2, 3].map(|level| value(&classes(levels), &format!("spellSlots.level{level}.max")))
    };
    assert_eq!(slots(&[("paladin", 5)]), [4, 2, 0]);
    assert_eq!(slots(&[("paladin", 5), ("fighter", 1)]), [4, 2, 0]);
    assert_eq!(slots(&[("paladin", 5), ("warlock", 3)]), [4, 2, 0]);
    assert_eq!(slots(&[("paladin", 5), ("wizard", 1)]), [4, 2, 0]);
    assert_eq!(slots(&[("paladin", 3), ("ranger", 3)]), [3, 0, 0]);
    assert_eq!(slots(&[("paladin", 1), ("wizard", 4)]), [4, 3, 0]);
}

#[test]
fn what_is_stowed_or_in_a_magic_quiver_weighs_nothing() {
    let weight = |quiver: &str, state: &str| {
        let javelins = format!("{{ id: j, item: '~:weapons.javelin', quantity: 3, state: {{ {state} }} }}{quiver}");
        adventurer(10, &javelins).value("5e-srd-5.1:carrying.weight").unwrap().to_number().unwrap()
    };
    let states = ["", "quivered: true", "stowed: true", "quivered: true, stowed: true"];
    assert_eq!(states.map(|state| weight("", state)), [6.0, 6.0, 0.0, 0.0]);
    let quiver = ", { id: q, item: '~:magic-items.efficient-quiver' }";
    assert_eq!(states.map(|state| weight(quiver, state)), [8.0, 2.0, 2.0, 2.0]);
}

#[test]
fn like_features_of_two_classes_do_not_stack() {
    assert_eq!(value(&classes(&[("fighter", 5), ("barbarian", 5)]), "combat.attacks"), 2);
    assert_eq!(value(&classes(&[("monk", 1), ("barbarian", 1)]), "combat.ac"), 14);
    assert_eq!(value(&classes(&[("cleric", 2), ("paladin", 3)]), "channelDivinity.uses"), 1);
}

#[test]
fn a_bonus_to_ability_checks_reaches_initiative() {
    let bonus = |sheet: &Evaluation| {
        let preview = sheet.preview(&ActionInput::new(ActionRef::new("5e-srd-5.1:initiative".into())));
        sheaf_engine::action::RollItem::merged(&preview.roll.unwrap().1.items).flat
    };
    assert_eq!([bonus(&classes(&[("bard", 1)])), bonus(&classes(&[("bard", 2)]))], [2, 3]);
    let champion = "{ id: f, item: '~:classes.fighter', state: { level: 7 }, choices: { martial-archetype: [{ option: '~:subclasses.champion' }] } }";
    assert_eq!(bonus(&adventurer(14, champion)), 4);
    assert_eq!(
        bonus(&adventurer(14, &format!("{champion}, {{ id: b, item: '~:classes.bard', state: {{ level: 2 }} }}"))),
        4
    );
}
