//! Seeded properties of editing, saving and computing, over the sample characters.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use sheaf_core::dice::RandomDice;
use sheaf_core::document::{CardEdit, Document, Edit};
use sheaf_core::features::roll::RollCommand;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::{CharacterFile, Home, Notation};
use sheaf_core::workspace::{Command, ForDocument, Workspace};
use sheaf_engine::model::{Adjust, Aim, Change, Entry};
use sheaf_engine::{Json, Literal};

thread_local! {
    static SHELF: PackRegistry = PackRegistry::new(Vec::new());
}

/// A shelf whose games are loaded already.
fn registry(file: &CharacterFile) -> PackRegistry {
    SHELF.with(|registry| registry.game(&file.character.packs).map(|_| registry.clone()).unwrap())
}

fn sample(which: Index) -> CharacterFile {
    which.get(&CharacterFile::samples()).clone()
}

/// A key that is null says the same as one that isn't there.
fn without_nulls(json: Json) -> Json {
    match json {
        Json::Object(entries) => entries
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key, without_nulls(value)))
            .collect(),
        Json::Array(members) => members.into_iter().map(without_nulls).collect(),
        other => other,
    }
}

/// Sheaf gives a version to any data of its own that lacks one.
fn with_own_version(mut json: Json) -> Json {
    if let Some(Json::Object(own)) = json.pointer_mut("/extensions/app.sheaf")
        && !own.is_empty()
    {
        own.entry("version").or_insert(1.into());
    }
    json
}

fn command(document: &Document, (kind, which, number, text): &(u8, Index, i8, String)) -> Option<Command> {
    let sheet = document.evaluation();
    let character = &document.file().character;
    fn pick<T: Clone>(which: &Index, all: impl Iterator<Item = T>) -> Option<T> {
        Some(all.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(|all| which.get(&all).clone())
    }
    let field = || pick(which, sheet.rules().fields.values().filter(|field| field.input).map(|field| field.id.clone()));
    let item = || pick(which, sheet.rules().content.keys().cloned());
    let aim = || pick(which, character.entries().map(|entry| Aim::Entry { entry: entry.id.clone() }));
    let id = document.id();
    Some(match kind {
        0 => Change::Adjust(Adjust::new(field()?, f64::from(*number))).to(id),
        1 => Change::Set {
            field: field()?,
            value: if *number < 0 { text.as_str().into() } else { Literal::Int(i64::from(*number % 4)) },
        }
        .to(id),
        2 => Change::AddItem { entry: Entry::new(format!("new-{number}").into(), item()?) }.to(id),
        3 => Change::RemoveItem { aim: aim()? }.to(id),
        4 => Change::apply_effect(item()?).to(id),
        5 => Edit::Rename(text.clone()).to(id),
        6 => Edit::Notes(text.clone()).to(id),
        7 => Edit::Card(if *number < 0 { CardEdit::Remove(0) } else { CardEdit::Duplicate(0) }).to(id),
        8 => Command::Undo(id),
        9 => Command::Redo(id),
        _ => {
            let rolls = document.view().rolls(sheet).into_iter();
            RollCommand::Start(
                id,
                pick(which, rolls)
                    .filter(|roll| !sheaf_core::features::roll::RollPreview::plain(document, roll).opens_wizard)?,
                None,
            )
            .into()
        }
    })
}

fn pointers(json: &Json, at: String, all: &mut Vec<String>) {
    match json {
        Json::Object(entries) => {
            for (key, value) in entries {
                pointers(value, at.clone() + &sheaf_engine::schema::segment(key), all);
            }
        }
        Json::Array(members) => {
            for (key, value) in members.iter().enumerate() {
                pointers(value, format!("{at}/{key}"), all);
            }
        }
        _ => {}
    }
    all.push(at);
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, max_shrink_iters: 64, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_commands_save_as_they_are_and_undo_to_the_first_file(
        which: Index,
        steps in prop::collection::vec((0u8..13, any::<Index>(), any::<i8>(), "(?s).{0,12}|[-:#&*!|>'%@ \\nyno0-9.]{0,6}"), 1..16),
    ) {
        let (folder, file) = (tempfile::tempdir().unwrap(), sample(which));
        let mut workspace = Workspace::new(Home::at(folder.path()), registry(&file), Some("en".into()));
        let (path, yaml) = (workspace.library().add(&file).unwrap(), folder.path().join("copy.yaml"));
        let first = std::fs::read(&path).unwrap();
        workspace.open(&path);
        workspace.roll_with(Box::new(RandomDice::seeded(1)));
        for step in &steps {
            if let Some(command) = command(workspace.current().unwrap(), step) {
                workspace.perform(command);
            }
            workspace.perform(RollCommand::Land.into());
            // An evaluation that was carried over from edit to edit must be the one that the file alone gives.
            let carried = workspace.current().unwrap().evaluation();
            let fresh = sheaf_engine::compute_sheet(carried.ruleset(), carried.character(), carried.context());
            prop_assert_eq!(json!(carried.sheet()), json!(fresh));
        }
        workspace.save_pending();
        let edited = workspace.current().unwrap().file().clone();
        prop_assume!(edited.to_json() != file.to_json());
        edited.write(&yaml, Notation::Yaml).unwrap();
        for saved in [&path, &yaml] {
            prop_assert_eq!(CharacterFile::read(saved).unwrap().0.to_json(), edited.to_json());
        }
        while workspace.current().unwrap().can_undo() {
            workspace.perform(Command::Undo(workspace.current().unwrap().id()));
        }
        workspace.save_pending();
        prop_assert_eq!(std::fs::read(&path).unwrap(), first);
    }
}

proptest! {
    #![proptest_config(Config { max_global_rejects: 5000, ..seeded(1000) })]

    #[test]
    fn a_mangled_character_is_refused_or_shown_and_kept_whole(which: Index, cuts in prop::collection::vec(any::<(Index, Index, Index)>(), 1..5)) {
        let (file, mut all) = (sample(which), Vec::new());
        let mut json = file.to_json();
        pointers(&json, String::new(), &mut all);
        for (at, kind, from) in cuts {
            let borrowed = json.pointer(from.get::<String>(&all)).cloned().unwrap_or_default();
            let values = [json!(i64::MAX), json!(i64::MIN), json!(-1), json!(1e308), json!(0.5), json!(""), json!("9999d9999"), json!(true), json!([]), json!({}), borrowed];
            if let Some(part) = json.pointer_mut(at.get::<String>(&all)) {
                *part = kind.get(&values).clone();
            }
        }
        // A refused file doesn't count as a case, so the test fails if nearly all are refused.
        let Ok(mangled) = CharacterFile::from_json(&json) else { return Err(TestCaseError::reject("refused")) };
        prop_assert_eq!(without_nulls(mangled.to_json()), without_nulls(with_own_version(json.clone())));

        let original = file.to_json();
        let is_intact = |pointer: &str| json.pointer(pointer) == original.pointer(pointer);
        let registry = registry(&file);
        let rules = &registry.game(&file.character.packs).unwrap().ruleset;
        let sheet = sheaf_engine::compute_sheet(rules, &mangled.character, &Default::default());
        if ["/specVersion", "/packs", "/homebrew"].into_iter().all(is_intact) || sheet.errors.is_empty() {
            let missing: Vec<_> = rules.fields.keys().filter(|field| !sheet.values.contains_key(*field)).collect();
            prop_assert!(missing.is_empty(), "{:?}", missing);
        }

        let before = Document::of_file("mangled".as_ref(), file, &registry);
        let after = Document::of_file("mangled".as_ref(), mangled, &registry);
        let name_field = before.game().extras.name_field.as_ref().map_or("", |field| field.as_str());
        if ["/specVersion", "/packs", "/extensions", &format!("/values/{name_field}")].into_iter().all(is_intact) {
            prop_assert_eq!(&after.view().name, &before.view().name);
        }
        prop_assert!(sheet.errors.is_empty() || !after.view().problems.is_empty(), "{:?} isn't shown", sheet.errors);
    }
}

/// They include whatever a fuzzer has found.
#[test]
fn the_fuzz_targets_pass_on_their_seeds() {
    use sheaf_tests::fuzzing::{card, dice, formula, message};
    for (name, target) in [("card", card as fn(&str)), ("dice", dice), ("formula", formula), ("message", message)] {
        let seeds = sheaf_test_support::entries(&sheaf_test_support::project("tests/fuzz/seeds").join(name));
        assert!(!seeds.is_empty());
        for seed in &seeds {
            target(&std::fs::read_to_string(seed).unwrap());
        }
    }
}
