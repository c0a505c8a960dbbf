//! Mothership's rules, on Ines: Speed 38, Combat 36, Fear 28, stress 6, health 12 of 16, and two wounds to take.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::Player;

use crate::playing::{choosing, command, line_of, offers, refused, sample, start_for, strip_shows};
use crate::window::Window;

/// With Speed 45, and without the suit that hinders it.
fn ines() -> Player {
    let mut ines = sample("ines-okafor");
    ines.apply("[{ type: set, field: '~:stats.speed', value: 40 }, { type: removeItem, entry: suit }]");
    ines
}

fn rolled(player: &Player, arguments: &[&str]) -> Json {
    let reply: Json = command(player, "roll", &[arguments, &["--json"]].concat()).output.parse().unwrap();
    json!([reply["total"], reply["outcome"]["result"]])
}

#[test]
fn advantage_and_disadvantage_keep_the_better_and_worse_outcome() {
    let ines = ines();
    assert_eq!(ines.value("stats.speed"), 45);
    for (edge, faces, kept, result) in [
        ("--advantage", "55,81", 81, "failure"),
        ("--advantage", "12,33", 33, "critical-success"),
        ("--advantage", "30,12", 12, "success"),
        ("--advantage", "55,44", 44, "critical-success"),
        ("--disadvantage", "55,81", 55, "critical-failure"),
        ("--disadvantage", "12,33", 12, "success"),
        ("--disadvantage", "0,46", 46, "failure"),
    ] {
        // A critical failure brings a panic check, which the 20 passes.
        let faces = format!("{faces},20");
        assert_eq!(rolled(&ines, &["Speed", edge, "--faces", &faces]), json!([kept, result]), "{edge} {faces}");
    }
}

#[test]
fn the_outcome_counts_whatever_gives_the_disadvantage() {
    let run = sample("ines-okafor").act("'~:stat-check'", "params: { stat: stats.speed }, faces: [55, 81, 20]");
    assert_eq!(run["outcome"]["result"], "critical-failure", "her suit is bulky");
}

#[test]
fn advantage_keeps_the_milder_panic_and_the_more_restful_rest() {
    let ines = ines();
    assert_eq!(rolled(&ines, &["panic-check", "--advantage", "--faces", "5,2"]), json!([2, "panic"]));
    assert_eq!(rolled(&ines, &["panic-check", "--advantage", "--faces", "2,7"]), json!([7, "pass"]));
    assert_eq!(rolled(&ines, &["panic-check", "--disadvantage", "--faces", "5,2"]), json!([5, "panic"]));
    assert_eq!(rolled(&ines, &["rest", "--advantage", "--faces", "10,23"]), json!([23, "success"]));
}

#[test]
fn the_odds_of_advantage_follow_the_outcome() {
    let game = crate::games::game("mothership-1e");
    let mut ines = ines();
    let input = ines.yaml(
        "{ action: { id: '~:stat-check' }, params: { stat: stats.speed }, situational: { '~:advantage': true } }",
    );
    let character = sheaf_engine::Error::read(&ines.character.take()).unwrap();
    let sheet = crate::games::evaluate(&game, std::sync::Arc::new(character));
    let odds = sheet.odds(&sheaf_engine::Error::read(&input).unwrap()).unwrap();
    // Five doubles are at or over 45, and both dice must be among them.
    assert!(odds.exact && (odds.bands["critical-failure"] - 0.0025).abs() < 1e-9, "{:?}", odds.bands);
}

#[test]
fn the_last_wound_calls_for_a_death_save_until_it_is_cleared() {
    let mut ines = ines();
    assert!(!strip_shows(&ines, "wounds.last"));
    ines.apply("[{ type: adjust, field: '~:health.current', by: -30 }]");
    assert_eq!(offers(&ines), ["wound", "wound", "dying"]);
    assert!(strip_shows(&ines, "wounds.last") && !strip_shows(&ines, "dead"));
    ines.apply("[{ type: set, field: '~:wounds.current', value: 1 }]");
    assert!(!offers(&ines).contains(&"dying".into()) && !strip_shows(&ines, "wounds.last"));
}

#[test]
fn a_wound_beyond_the_last_calls_for_another_death_save() {
    let mut ines = ines();
    ines.character["values"]["mothership-1e:wounds.current"] = 2.into();
    ines.apply("[{ type: adjust, field: '~:health.current', by: -12 }]");
    assert_eq!(offers(&ines), ["wound", "past-last"]);
    assert_eq!((ines.value("wounds.current"), ines.value("dead")), (json!(2), json!(false)));
    assert_eq!(ines.sheet()["offers"][1]["action"]["id"], "mothership-1e:death-save");
}

#[test]
fn the_dead_neither_heal_nor_act_until_revived() {
    let mut ines = ines();
    ines.perform("'~:death-save'", "faces: [4]");
    ines.perform("'~:death-save'", &format!("faces: [9], {}", choosing(&["lives"])));
    assert_eq!(ines.value("dead"), false);
    ines.perform("'~:death-save'", "faces: [5]");
    assert!(strip_shows(&ines, "dead") && offers(&ines).is_empty());
    for action in [&["Speed"][..], &["rest"], &["natural-healing"], &["heal", "--param", "amount=5"], &["shoot"]] {
        assert_eq!(refused(&ines, action), "You are dead");
    }
    for by in [5, -5] {
        ines.apply(&format!("[{{ type: adjust, field: '~:health.current', by: {by} }}]"));
        assert_eq!(ines.value("dead"), true);
    }
    ines.perform("'~:revive'", "");
    assert_eq!(
        json!(["dead", "health.current", "wounds.current"].map(|field| ines.value(field))),
        json!([false, 1, 1])
    );
}

#[test]
fn death_ends_the_offers_that_led_to_it() {
    let mut window = Window::playing("Ines", &[8]);
    window.type_in("Amount for Health", "40");
    window.click("Roll Damage");
    assert!(window.has("Wound roll (required)"));
    window.click_each(&["Death save (required)", "Roll", "Dead"]);
    assert_eq!(window.value("dead"), "true");
    assert!(!window.has("Wound roll (required)") && !window.has("Death save (required)"));
    window.click("Roll Revive");
    assert_eq!(window.value("dead"), "false");
    assert!(!window.has("Wound roll (required)") && !window.has("Death save (required)"));
}

#[test]
fn at_a_table_the_last_wound_leads_to_death_and_back() {
    let mut window = Window::at_table(&["Ines Okafor"], &[8]);
    window.click("Done");
    window.enter("Change Health of Ines Okafor", "40");
    assert_eq!(line_of(&window, "Ines Okafor")[..4], ["Last wound taken", "Wound roll", "Wound roll", "Death save"]);
    start_for(&mut window, "Ines Okafor", "Death save");
    window.click("Dead");
    window.enter("Change Health of Ines Okafor", "+5");
    assert_eq!(line_of(&window, "Ines Okafor")[..2], ["Dead", "Wounds 2 / 2"]);
    window.sees("0 / 16");
    start_for(&mut window, "Ines Okafor", "Revive");
    assert_eq!(line_of(&window, "Ines Okafor")[0], "Wounds 1 / 2");
}
