//! The format's own cases and test packs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;
use sheaf_engine::layout::{Extras, View, lay_out};
use sheaf_engine::schema::{Document, outline};
use sheaf_engine::{Context, Error, Evaluation, Json, load_ruleset};
use sheaf_test_support::{
    Case, Schemas, Verdict, entries, or_skip, project, read, read_release, run_cases, shared, shared_newer,
};

/// The cases that a later version overrules, each with the entry of the format's changelog that does so.
const SUPERSEDED: [(&str, &str); 7] = [
    ("cases/5e-actions/5e-attack-arrow-of-slaying", SENDER),
    ("cases/5e-actions/5e-attack-brutal-critical-17", SENDER),
    ("cases/5e-actions/5e-attack-dragon-slayer", SENDER),
    ("cases/5e-actions/5e-attack-melee-spends-no-ammunition", SENDER),
    ("cases/5e-changes/5e-monster-change-form-applied", "0.4.0, 2ed1d82: what a monster was granted becomes copies"),
    ("cases/options/choice-slot-where", "0.3.0, 033d16d: content is listed in content order"),
    (NEWER_SLOT_CASE, "0.4.0, 52f032a: the issues of a rules-level choice have IDs that name its pack"),
];

const SENDER: &str = "0.4.0, 4824a5a: an adjust for another character says who sent it";
const NEWER_SLOT_CASE: &str = "../ocf-0.4/cases/options/choice-slot-where";

/// Runs a folder of cases, and gives how many passed. All must, apart from the superseded ones, which must fail.
fn passed(folder: &Path) -> usize {
    let is_superseded = |case: &Case| SUPERSEDED.iter().any(|(name, _)| Path::new(&case.name) == shared(name).unwrap());
    let (superseded, cases): (Vec<_>, Vec<_>) = run_cases(folder).into_iter().partition(is_superseded);
    for case in &superseded {
        assert!(matches!(case.verdict, Verdict::Failed(_)), "{} is listed as superseded", case.name);
    }
    let others: Vec<_> =
        cases.iter().filter(|case| case.verdict != Verdict::Passed).map(|case| (&case.name, &case.verdict)).collect();
    assert!(others.is_empty(), "{others:#?}");
    let mut schemas = Schemas::load().unwrap();
    for (call, reply) in cases.iter().chain(&superseded).flat_map(|case| &case.reply) {
        schemas.check_reply(call, &with_local_types(reply));
    }
    cases.len()
}

#[test]
fn every_formula_case_passes() {
    assert_eq!(passed(&or_skip!(shared("cases/formulas"))), 903);
}

#[test]
fn every_load_and_options_case_passes() {
    assert_eq!(passed(&or_skip!(shared("cases/loads"))), 11);
    assert_eq!(passed(&or_skip!(shared("cases/options"))), 1);
}

#[test]
fn every_upgrade_case_passes() {
    assert_eq!(passed(&or_skip!(shared("cases/upgrades"))), 17);
}

#[test]
fn every_case_for_5e_passes_under_the_present_edition() {
    let cases = or_skip!(shared("cases"));
    assert_eq!(["5e-sheets", "5e-changes", "5e-actions"].map(|name| passed(&cases.join(name))), [21, 11, 0]);
}

/// Their packs are inline or on disk, so the runner compares all that they list.
#[test]
fn every_newer_case_passes_exactly() {
    let cases = or_skip!(shared_newer("cases"));
    assert_eq!(passed(&cases), 45 + 71);
    assert_eq!(run_cases(&cases.join("formulas")).len(), 71);
}

/// Runs a superseded case with what it expects brought up to date.
#[track_caller]
fn assert_passes_amended(case: &Path, amend: impl Fn(&mut Json)) {
    let folder = tempfile::tempdir().unwrap();
    for file in entries(case) {
        std::fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    let mut expected = read(&case.join("expected.yaml"));
    amend(&mut expected);
    let file = folder.path().join("expected.yaml");
    std::fs::remove_file(&file).unwrap();
    std::fs::write(&file, expected.to_string()).unwrap();
    assert_eq!(passed(folder.path()), 1);
}

#[test]
fn the_attack_cases_pass_once_their_damage_says_who_sent_it() {
    let cases = entries(&or_skip!(shared("cases/5e-actions")));
    assert_eq!(cases.len(), 4);
    for case in cases {
        let actor = read(&case.join("character.yaml"))["id"].clone();
        assert_passes_amended(&case, |expected| {
            for proposal in expected["proposedChanges"].as_array_mut().unwrap() {
                if proposal["to"] == "target" {
                    proposal["change"]["from"] = actor.clone();
                }
            }
        });
    }
}

/// This is the 46th of the newer cases.
#[test]
fn the_newer_slot_case_passes_once_its_issues_name_their_pack() {
    assert_passes_amended(&or_skip!(shared(NEWER_SLOT_CASE)), |expected| {
        for option in expected["options"].as_array_mut().unwrap() {
            for reason in option["reasons"].as_array_mut().unwrap() {
                reason["id"] = format!("test-pack:{}", reason["id"].as_str().unwrap()).into();
            }
        }
    });
}

#[test]
fn a_wrong_expectation_fails_its_case() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| std::fs::write(folder.path().join(name), text).unwrap();
    let pack = sheaf_test_support::release("t", &[], "rules: { fields: { a: { type: integer, formula: 1 + 1 } } }");
    write("case.yaml", json!({ "packs": [{ "inline": pack }] }).to_string());
    write("character.yaml", "{ specVersion: 0.1.0, id: me, packs: [{ id: t, version: 0.1.0 }] }".into());
    let verdict = |value: i64| {
        write("expected.yaml", json!({ "values": { "t:a": { "value": value } } }).to_string());
        run_cases(folder.path()).remove(0).verdict
    };
    assert_eq!(verdict(2), Verdict::Passed);
    assert!(matches!(verdict(3), Verdict::Failed(_)));
}

#[test]
fn a_case_for_a_built_in_pack_passes_only_on_what_was_compared() {
    let folder = tempfile::tempdir().unwrap();
    let character = "{ specVersion: 0.1.0, id: me, packs: [{ id: mothership-1e, version: 0.1.0 }] }";
    std::fs::write(folder.path().join("character.yaml"), character).unwrap();
    let verdict = |expected: &str| {
        std::fs::write(folder.path().join("expected.yaml"), expected.replace("~:", "mothership-1e:")).unwrap();
        run_cases(folder.path()).remove(0).verdict
    };
    assert_eq!(verdict("{ actions: [{ action: '~:rest' }], situational: ['~:advantage'] }"), Verdict::Passed);
    for wrong in ["{ actions: [{ action: '~:fly' }] }", "{ situational: ['~:luck'] }", "{}"] {
        assert!(matches!(verdict(wrong), Verdict::Failed(_)), "{wrong}");
    }
    for inner in ["{ effects: [] }", "{ values: { '~:stress.current': { base: 7 } } }"] {
        assert!(matches!(verdict(inner), Verdict::Skipped(_)), "{inner}");
    }
}

#[test]
fn every_test_pack_loads_and_shows_all_its_fields() {
    let folders = [entries(&or_skip!(shared("packs"))), entries(&or_skip!(shared_newer("packs")))];
    assert_eq!(folders.each_ref().map(Vec::len), [8, 9]);
    for folder in folders.concat() {
        let release = read_release(&folder).unwrap();
        let character = json!({ "specVersion": "0.1.0", "id": "me", "packs": [{ "id": release.manifest().id, "version": "0.1.0" }] });
        let ruleset = load_ruleset([&release]).unwrap();
        let character = Arc::new(Error::read(&character).unwrap());
        let evaluation = Evaluation::new(&ruleset, character, &Context::default()).unwrap();
        let sheet = evaluation.sheet();
        assert_eq!(sheet.errors, []);
        let layout = lay_out(&evaluation, &Extras::default(), View::Edit);
        let tiles = layout.strip.len() + layout.groups.iter().map(|group| group.tiles.len()).sum::<usize>();
        assert_eq!(tiles, sheet.values.len(), "{}", folder.display());
    }
}

/// The project's own packs, and the fixture that has every newer feature.
fn own_packs() -> Vec<PathBuf> {
    let mut folders: Vec<_> = entries(&project("packs")).iter().flat_map(|game| entries(game)).collect();
    folders.push(project("tests/fixtures/warden"));
    folders
}

#[test]
fn our_packs_fit_the_schemas() {
    let mut schemas = or_skip!(Schemas::load());
    for folder in own_packs() {
        schemas.check("pack-release.schema.json", &json!(read_release(&folder).unwrap()));
    }
}

#[test]
fn the_schemas_still_refuse_a_key_that_no_version_has() {
    let mut schemas = or_skip!(Schemas::load());
    let applied = |key: &str| {
        let entry = json!({ "id": "a", "source": "t:a", key: "b" });
        json!({ "specVersion": "0.4.1", "id": "me", "packs": [{ "id": "t", "version": "0.1.0" }], "applied": [entry] })
    };
    assert!(schemas.accepts("character.schema.json", &applied("appliedBy")));
    assert!(!schemas.accepts("character.schema.json", &applied("appliedTo")));
}

/// The format's schema requires an outcome's `result`, which three of its test packs leave out.
#[test]
fn the_outline_finds_no_fault_in_our_packs_and_only_missing_results_in_the_newer_test_packs() {
    let mut faults = Vec::new();
    for folder in [own_packs(), entries(&or_skip!(shared_newer("packs")))].concat() {
        let release = json!(read_release(&folder).unwrap());
        let mut documents = vec![(Document::Rules, &release["rules"])];
        for (document, key) in [(Document::Item, "content"), (Document::UpgradeScript, "upgrades")] {
            documents.extend(release[key].as_array().into_iter().flatten().map(|json| (document, json)));
        }
        for (document, json) in documents {
            for fault in outline(document, json).faults {
                faults.push(format!("{} {} {fault:?}", folder.display(), json["id"]));
            }
        }
    }
    let lacks_result = |fault: &String| fault.contains("ocf-0.4") && fault.contains(r#"Missing(["result"])"#);
    assert!(faults.len() == 7 && faults.iter().all(lacks_result), "{faults:#?}");
}

/// An upgrade must write a renamed type with its pack, as its cases expect, yet the item schema takes only a bare name.
fn with_local_types(reply: &Json) -> Json {
    let mut reply = reply.clone();
    let items = reply
        .get("report")
        .is_some()
        .then(|| reply.pointer_mut("/character/homebrew/content")?.as_array_mut())
        .flatten();
    for item in items.into_iter().flatten() {
        item["type"] = item["type"].as_str().unwrap().rsplit(':').next().into();
    }
    reply
}
