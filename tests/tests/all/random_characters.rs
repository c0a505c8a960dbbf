//! Random starts, and `sheaf new`.

use std::process::ExitCode;

use sheaf_core::features::wizard::random_character;
use sheaf_engine::{Json, Map};
use sheaf_test_support::{Schemas, or_skip, read};
use sheaf_tests::sheaf;

use crate::games::{assert_clean, evaluate, games};
use crate::support::arg;

#[test]
fn two_hundred_seeds_of_every_random_start_finish_clean() {
    let mut starts = 0;
    let mut firsts = Vec::new();
    for game in games() {
        for start in game.ruleset.creation.iter().filter(|start| start.random) {
            let mut distinct = std::collections::HashSet::new();
            for seed in 0..200 {
                let what = format!("{}, seed {seed}", start.qualified_id());
                let file = random_character(&game, start, &Map::default(), seed)
                    .unwrap_or_else(|problem| panic!("{what}: {problem}"));
                assert_clean(&evaluate(&game, file.character.clone()), &what);
                assert_eq!(file.character.creating, None, "{what}");
                distinct.insert(serde_json::json!((&file.character.values, &file.character.features)).to_string());
                if seed < 3 {
                    firsts.push(file.to_json());
                }
            }
            assert!(distinct.len() > 20, "{} makes only {} characters", start.qualified_id(), distinct.len());
            starts += 1;
        }
    }
    assert!(starts >= games().len());
    let mut schemas = or_skip!(Schemas::load());
    for file in &firsts {
        schemas.check("character.schema.json", file);
    }
}

#[test]
fn new_gives_the_same_character_for_the_same_seed() {
    let new = |seed: &str| sheaf(&["new", "fate-core", "--seed", seed, "--param", "trouble=Never on time"], "").output;
    assert_eq!(new("7"), new("7"));
    assert_ne!(new("7"), new("8"));
    let made: Json = new("7").parse().unwrap();
    assert_eq!((&made["values"]["fate-core:aspects.trouble"], made.get("creating")), (&"Never on time".into(), None));
}

#[test]
fn new_writes_a_file_from_a_named_start_and_names_what_it_refuses() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("goblin.yaml");
    let made =
        sheaf(&["new", "5e-srd-5.1", "--start", "monster", "--param", "monster=monsters.goblin", "-o", arg(&path)], "");
    assert_eq!((made.status, made.output.as_str()), (ExitCode::SUCCESS, ""));
    assert_eq!(read(&path)["extensions"]["app.sheaf"]["name"], "Goblin");
    for (arguments, cause) in [
        (&["new", "chess"][..], "chess"),
        (&["new", "fate-core", "--start", "quick"], "standard, random"),
        (&["new", "fate-core", "--param", "luck=3"], "luck"),
    ] {
        let refused = sheaf(arguments, "");
        assert!(refused.status == ExitCode::from(1) && refused.messages.contains(cause), "{refused:?}");
    }
}
