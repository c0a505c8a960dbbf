//! The format's own cases and test packs.

use std::sync::Arc;

use serde_json::json;
use sheaf_engine::layout::{Extras, View, lay_out};
use sheaf_engine::{Context, Error, Evaluation, load_ruleset};
use sheaf_test_support::{Schemas, Verdict, entries, or_skip, read_release, run_cases, shared};

/// Runs a folder of cases, none of which may fail. Gives how many passed and how many were skipped.
fn tally(folder: &str) -> Option<(usize, usize)> {
    let cases = run_cases(&shared(&format!("cases/{folder}"))?);
    let failures: Vec<_> = cases.iter().filter(|case| matches!(case.verdict, Verdict::Failed(_))).collect();
    assert!(failures.is_empty(), "{failures:#?}");
    let mut schemas = Schemas::load()?;
    for (call, reply) in cases.iter().flat_map(|case| &case.reply) {
        schemas.check_reply(call, &with_local_types(reply));
    }
    let passed = cases.iter().filter(|case| case.verdict == Verdict::Passed).count();
    Some((passed, cases.len() - passed))
}

#[test]
fn every_formula_case_passes() {
    assert_eq!(or_skip!(tally("formulas")), (903, 0));
}

#[test]
fn every_load_and_options_case_passes() {
    assert_eq!(or_skip!(tally("loads")), (11, 0));
    assert_eq!(or_skip!(tally("options")), (2, 0));
}

#[test]
fn all_17_upgrade_cases_pass() {
    assert_eq!(or_skip!(tally("upgrades")), (17, 0));
}

#[test]
fn all_37_cases_for_5e_pass() {
    let (passed, skipped): (Vec<_>, Vec<_>) =
        or_skip!(["5e-sheets", "5e-changes", "5e-actions"].into_iter().map(tally).collect::<Option<_>>());
    assert_eq!([passed, skipped].map(|counts| counts.iter().sum::<usize>()), [37, 0]);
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
    let folders = entries(&or_skip!(shared("packs")));
    assert_eq!(folders.len(), 8);
    for folder in folders {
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

/// An upgrade must write a renamed type with its pack, as its cases expect, yet the item schema takes only a bare name.
fn with_local_types(reply: &sheaf_engine::Json) -> sheaf_engine::Json {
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
