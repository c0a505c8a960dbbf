//! A load error says exactly where its formula or reference is written, while its `path` stays as the format has it.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;
use sheaf_engine::model::PackRelease;
use sheaf_engine::schema::{Document, Role, outline};
use sheaf_engine::{Context, Error, ErrorCode, Evaluation, Json, diagnose, load_ruleset};
use sheaf_test_support::{entries, project, read_release, release, shared, yaml};

/// Sheaf's packs and the format's test packs, without those that need another.
fn packs() -> Vec<Json> {
    let mut folders: Vec<_> = entries(&project("packs")).iter().flat_map(|game| entries(game)).collect();
    if let Some(tests) = shared("packs") {
        folders.extend(entries(&tests));
    }
    let releases = folders.iter().map(|folder| read_release(folder).unwrap());
    releases.filter(|release| release.manifest().dependencies.is_empty()).map(|release| json!(release)).collect()
}

fn errors_of(pack: &Json) -> Vec<Error> {
    diagnose([&PackRelease::from_json(pack).unwrap()]).1
}

fn place_in_pack(error: &Error) -> &str {
    error.place().unwrap().strip_prefix("/packs/0").unwrap()
}

fn formula_places(pack: &Json) -> BTreeSet<String> {
    let mut documents = vec![("/rules".to_string(), Document::Rules)];
    let items = pack["content"].as_array().unwrap().len();
    documents.extend((0..items).map(|position| (format!("/content/{position}"), Document::Item)));
    let mut places = BTreeSet::new();
    for (root, document) in documents {
        for word in outline(document, pack.pointer(&root).unwrap()).words {
            // The engine doesn't read an effect's duration.
            if word.role == Role::Formula && !word.at.ends_with("/duration/amount") {
                places.insert(format!("{root}{}", word.at));
            }
        }
    }
    places
}

#[test]
fn every_formula_of_every_pack_is_linked_and_placed() {
    let mut count = 0;
    for mut pack in packs() {
        let broken = formula_places(&pack);
        for place in &broken {
            *pack.pointer_mut(place).unwrap() = "1 +".into();
        }
        let errors = errors_of(&pack);
        let reported: BTreeSet<String> = errors
            .iter()
            .filter(|error| error.text("formula") == Some("1 +"))
            .map(|error| place_in_pack(error).into())
            .collect();
        let differing: Vec<_> = broken.symmetric_difference(&reported).take(10).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", pack["manifest"]["id"]);
        count += broken.len();
    }
    assert!(count > 1000);
}

#[test]
fn every_unknown_reference_and_tag_is_placed_where_it_is_written() {
    let mut count = 0;
    for mut pack in packs() {
        // Whatever is defined gets another name, so that all that refers to it is wrong.
        for section in ["fields", "contentTypes", "resultBands", "links"] {
            if let Some(Json::Object(definitions)) = pack["rules"].get_mut(section) {
                *definitions = definitions.iter().map(|(id, own)| (format!("z{id}"), own.clone())).collect();
            }
        }
        for list in ["/content", "/rules/actions", "/rules/situational"] {
            for definition in pack.pointer_mut(list).and_then(Json::as_array_mut).into_iter().flatten() {
                definition["id"] = format!("z{}", definition["id"].as_str().unwrap()).into();
            }
        }
        pack["rules"]["tags"] = json!([]);
        for error in errors_of(&pack) {
            let place = place_in_pack(&error);
            let written = pack.pointer(place).unwrap_or_else(|| panic!("nothing is at {place}: {error}"));
            if matches!(error.code, ErrorCode::UnknownReference | ErrorCode::UnknownTag) {
                let name = error.text("id").or(error.text("tag")).unwrap();
                let key = place.rsplit('/').next().unwrap();
                let is_named = |text: &str| text.contains(name) || text.contains('{');
                assert!(written.as_str().is_some_and(is_named) || is_named(key), "{written} is at {place}: {error}");
                count += 1;
            }
        }
    }
    assert!(count > 1000);
}

#[test]
fn a_family_is_placed_at_its_pattern_and_the_path_stays_the_formats() {
    let pack = release(
        "t",
        &[],
        "rules: { families: { stat: [a, b] }, fields: { 'stats.{stat}': { type: integer, formula: 'no.{stat}' } } }",
    );
    let errors = errors_of(&pack);
    assert_eq!(errors.iter().map(place_in_pack).collect::<Vec<_>>(), ["/rules/fields/stats.{stat}/formula"; 2]);
    assert_eq!(json!(errors[0])["path"], "/packs/0/rules");
    assert!(json!(errors[0]).as_object().unwrap().keys().eq(["code", "path", "data"]));
}

#[test]
fn an_error_in_homebrew_is_placed_in_the_character() {
    let rules =
        load_ruleset([&PackRelease::from_json(&release("t", &[], "rules: { contentTypes: { gear: {} } }")).unwrap()]);
    let character = yaml(
        "{ specVersion: 0.1.0, id: me, packs: [{ id: t, version: 0.1.0 }],
           homebrew: { content: [{ id: belt, type: gear, grants: [{ item: nothing }] }] } }",
    );
    let character = Arc::new(serde_json::from_value(character).unwrap());
    let errors = Evaluation::new(&rules.unwrap(), character, &Context::default()).err().unwrap();
    assert_eq!(errors[0].path.as_deref(), Some("/homebrew/content/0"));
    assert_eq!(errors[0].place(), Some(&"/homebrew/content/0/grants/0/item".into()));
}
