//! A paused run equals its replay, a preview's dice are the dice rolled, and odds match a count of every outcome.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;
use sheaf_core::dice::RandomDice;
use sheaf_core::features::roll::{Prepared, RollOptions};
use sheaf_core::typed::read_plain_dice;
use sheaf_engine::action::{Answer, Handling, LogEntry, NeedKind, Policy, RollItem, Run};
use sheaf_engine::dice::Faces;
use sheaf_engine::{Json, Map};
use sheaf_test_support::{answered, caster};
use sheaf_tests::call;

use crate::games::samples;
use crate::properties::seeded;

/// Some answer that fits a pause.
fn answer(needs: &Json, next: &mut impl FnMut(u64) -> u64) -> Json {
    match needs["kind"].as_str().unwrap() {
        "dice" => {
            let each = needs["dice"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|dice| (0..dice["count"].as_u64().unwrap()).map(|_| dice["sides"].as_u64().unwrap()));
            json!({ "faces": each.map(|sides| next(sides) + 1).collect::<Json>() })
        }
        "choice" => {
            json!({ "option": needs["options"][next(needs["options"].as_array().unwrap().len() as u64) as usize] })
        }
        "allocate" => {
            json!({ "amounts": needs["allocate"].get("recommended").unwrap_or(&json!({ "t:grit": next(3) })) })
        }
        _ => json!({ "outcome": { "result": (["pass", "fail"][next(2) as usize]) } }),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_paused_run_equals_its_replay(
        grows: bool,
        policy in proptest::array::uniform3("auto|pause"),
        faces in proptest::collection::vec(1..=2, 60),
        draws in proptest::collection::vec(any::<u64>(), 60),
    ) {
        let mut input = json!({ "faces": faces, "policy": { "dice": policy[0], "choices": policy[1], "allocations": policy[2] } });
        if grows {
            (input["action"], input["params"]) = (json!({ "id": "t:grow" }), json!({ "random": draws[0] % 2 == 0 }));
        } else {
            (input["action"], input["participants"]) = (json!({ "id": "t:blast" }), json!({ "target": [{ "id": "a" }, { "id": "b" }] }));
        }
        let (request, mut answers, mut draws) = (caster().request("startAction", input), Vec::new(), draws.iter());
        loop {
            let (stepped, mut replay) = (answered(&request, &answers), request.clone());
            replay["answers"] = answers.clone().into();
            prop_assert_eq!(&stepped, &call(&replay));
            if stepped["status"] != "paused" {
                prop_assert_eq!(&stepped["status"], "finished", "{}", stepped);
                break;
            }
            answers.push(answer(&stepped["needs"], &mut |below| draws.next().unwrap() % below));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_previews_dice_are_the_dice_rolled(seed: u64, flags: [bool; 3], modifier in proptest::option::of("-?[1-3](d4)?"), switches: u64) {
        let mut checked = 0;
        for document in samples() {
            let sheet = document.evaluation();
            let switched = sheet.situational().into_iter().enumerate().filter(|(at, id)| {
                switches >> (at % 64) & 1 == 1 && sheet.rules().situational[id].default_value().to_bool().is_ok()
            });
            let options = RollOptions {
                advantage: flags[0],
                disadvantage: flags[1],
                critical: flags[2],
                modifier: modifier.clone().unwrap_or_default(),
                situational: switched.map(|(_, id)| (id, true.into())).collect(),
                ..RollOptions::default()
            };
                        let before = checked;
            for request in document.view().rolls(sheet) {
                let prepared = Prepared::new(&document, &request, &options, Map::default());
                prop_assert!(prepared.wants_input() || prepared.preview.refusal.is_none(), "{}: {:?}", request.title, prepared.preview.refusal);
                let Some((_, previewed)) = &prepared.preview.roll else { continue };
                let run = sheet.start(&prepared.input, Some(&mut RandomDice::seeded(seed))).unwrap();
                let rolled = run.log().iter().filter_map(LogEntry::roll).find(|roll| !roll.faces.is_empty()).unwrap();
                prop_assert_eq!(RollItem::merged(&previewed.items), RollItem::merged(&rolled.items), "{}", request.title);
                checked += 1;
            }
            prop_assert!(checked > before, "{}", document.view().name);
        }
        prop_assert!(checked > 150, "{checked}");
    }
}

/// Every list of faces for dice of these sizes.
fn every_throw(sizes: &[std::ops::RangeInclusive<i64>]) -> Vec<Vec<i64>> {
    sizes.iter().fold(vec![Vec::new()], |throws, faces| {
        throws.iter().flat_map(|thrown| faces.clone().map(|face| [&thrown[..], &[face]].concat())).collect()
    })
}

#[track_caller]
fn assert_counted<K: Ord + std::fmt::Debug>(odds: impl IntoIterator<Item = (K, f64)>, results: Vec<K>) {
    let odds = BTreeMap::from_iter(odds);
    let share = 1.0 / results.len() as f64;
    let mut counted = BTreeMap::new();
    for result in results {
        *counted.entry(result).or_insert(0.0) += share;
    }
    assert!(
        odds.keys().eq(counted.keys()) && odds.iter().all(|(key, chance)| (chance - counted[key]).abs() < 1e-9),
        "{odds:?} against {counted:?}"
    );
}

#[test]
fn the_odds_of_dice_match_enumeration() {
    // A die that may be rerolled once is given a spare face, which is left over when it isn't.
    for (text, sizes) in [
        ("4d6dl1", vec![1..=6; 4]),
        ("2d20kl1 - 1d4 + 3", vec![1..=20, 1..=20, 1..=4]),
        ("-d4 + 4dF", [vec![1..=4], vec![-1..=1; 4]].concat()),
        ("5d4cs>=3", vec![1..=4; 5]),
        ("2d6ro<=2", vec![1..=6; 4]),
        ("3d4ro1kh2", vec![1..=4; 6]),
        ("2d8min3", vec![1..=8; 2]),
    ] {
        let dice = read_plain_dice(text).unwrap();
        let odds = dice.odds().unwrap();
        assert!(odds.exact, "{text}");
        let totals = every_throw(&sizes)
            .into_iter()
            .map(|faces| dice.roll(&mut faces.into_iter().collect::<Faces>()).unwrap().total);
        assert_counted(odds.totals, totals.collect());
    }
}

#[test]
fn a_large_pool_is_exact_and_an_exploding_die_an_estimate() {
    let pool = read_plain_dice("40d6").unwrap().odds().unwrap();
    let exploding = read_plain_dice("1d6!").unwrap().odds().unwrap();
    assert!(pool.exact && (pool.mean() - 140.0).abs() < 1e-6);
    assert!(!exploding.exact && (exploding.mean() - 4.2).abs() < 0.15, "{}", exploding.mean());
}

#[test]
fn the_odds_of_bands_match_running_every_throw() {
    let mut checked = 0;
    for document in samples() {
        let sheet = document.evaluation();
        for request in document
            .view()
            .rolls(sheet)
            .into_iter()
            .filter(|roll| roll.action.id.contains("attack") || roll.action.id.contains("-roll"))
        {
            let mut input = Prepared::new(&document, &request, &RollOptions::default(), Map::default()).input;
            input.policy = Policy::new(Handling::Pause, Handling::Auto, Handling::Auto);
            let Ok(Run::Paused(paused)) = sheet.start(&input, None) else { continue };
            let (NeedKind::Dice(need), Some(odds)) = (&paused.needs.kind, sheet.odds(&input)) else { continue };
            if odds.bands.is_empty() {
                continue;
            }
            let band = |faces| {
                input.answers = vec![Answer::Faces(faces)];
                sheet.start(&input, None).unwrap().log().iter().find_map(LogEntry::roll).unwrap().band.clone().unwrap()
            };
            assert!(odds.exact);
            assert_counted(
                odds.bands,
                every_throw(&need.each_die().map(|die| die.faces()).collect::<Vec<_>>())
                    .into_iter()
                    .map(band)
                    .collect(),
            );
            checked += 1;
        }
    }
    assert!(checked > 15, "{checked}");
}
