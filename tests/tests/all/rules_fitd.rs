//! The rules of Forged in the Dark, on Wren: Prowl 2, stress 4, one trauma and a sprained wrist.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each};

use crate::playing::{changes_for, choosing, line_of, offers, refused, sample, start_for, strip_shows};
use crate::window::Window;

fn wren() -> Player {
    sample("wren")
}

/// Prowls, on dice of which each is higher than the last. The total is then the size of the pool.
fn prowl(player: &mut Player, rest: &str) -> Json {
    player.perform("'~:action-roll'", &format!("params: {{ rating: ratings.prowl }}, faces: [1, 2, 3, 4, 5], {rest}"))
}

fn pool(run: &Json) -> Json {
    run["log"].as_array().unwrap().iter().find_map(|entry| entry.get("total")).unwrap().clone()
}

const HELPER: &str = "participants: { helper: [{ id: ash, values: {} }] }";

fn one_more_from(sender: &Player, field: &str) -> Json {
    sender.yaml(&format!("[{{ type: adjust, field: '~:{field}', by: 1, from: {} }}]", sender.character["id"]))
}

#[test]
fn a_helper_gives_one_die_and_takes_one_stress() {
    assert_eq!(pool(&prowl(&mut wren(), "")), 2);
    for rest in [HELPER.into(), format!("{HELPER}, situational: {{ '~:assist': true }}")] {
        let mut wren = wren();
        let run = prowl(&mut wren, &rest);
        assert_eq!(pool(&run), 3);
        assert_eq!(changes_for(&run, "ash"), one_more_from(&wren, "stress.current"));
        assert_eq!(wren.value("stress.current"), 4);
    }
}

#[test]
fn a_helper_with_foresight_helps_for_free_and_a_dead_one_not_at_all() {
    let mut wren = wren();
    let run = prowl(&mut wren, "participants: { helper: [{ id: ash, values: { '~:foresight.left': 2 } }] }");
    assert_eq!(changes_for(&run, "ash"), one_more_from(&wren, "foresight.used"));
    let run = prowl(&mut wren, "participants: { helper: [{ id: ash, values: { '~:retiredOrDead': true } }] }");
    assert_eq!(run["outcome"]["result"], "helper-is-gone");
}

#[test]
fn acting_with_level_3_harm_takes_help_or_a_push_of_its_own() {
    let mut hurt = wren();
    assert!(!strip_shows(&hurt, "harm.needHelp"));
    hurt.perform("'~:take-harm'", "params: { level: 3 }");
    assert!(strip_shows(&hurt, "harm.needHelp"));
    for (rest, stress) in [
        (String::new(), 6),
        ("situational: { '~:pushAbility': true }".into(), 6),
        ("situational: { '~:bonusDie': push }".into(), 8),
        (HELPER.into(), 4),
        (choosing(&["helped"]), 4),
    ] {
        let mut wren = hurt.clone();
        prowl(&mut wren, &rest);
        assert_eq!(wren.value("stress.current"), stress, "{rest}");
    }
}

#[test]
fn fatal_harm_stops_everything_until_it_is_undone() {
    let mut wren = wren();
    assert_eq!(wren.perform("'~:take-harm'", "params: { level: 4, label: Shot }")["outcome"]["result"], "fatal");
    assert!(strip_shows(&wren, "harm.fatal") && !strip_shows(&wren, "harm.needHelp") && offers(&wren).is_empty());
    for action in [&["Prowl"][..], &["indulge-vice"], &["recovery-roll", "--param", "dots=2"], &["assist"]] {
        assert_eq!(refused(&wren, action), "You are dead or retired");
    }
    wren.perform("'~:revive'", "");
    assert_eq!(each(&wren.character["features"], "id"), json!(["wrist", "vault-plans"]));
    assert!(!strip_shows(&wren, "harm.fatal"));
}

#[test]
fn harm_that_overflows_the_top_row_asks_what_comes_of_it() {
    for (answer, is_dead) in [("maimed", false), ("dies", true)] {
        let mut wren = wren();
        wren.perform("'~:take-harm'", "params: { level: 3 }");
        wren.apply("[{ type: addItem, entry: { id: more, item: '~:harm.harm', state: { level: 3 } } }]");
        assert_eq!(offers(&wren), ["full-row"]);
        wren.perform("'~:move-harm'", &choosing(&["more", answer]));
        assert_eq!(wren.value("harm.fatal"), is_dead);
        assert!(offers(&wren).is_empty());
    }
}

#[test]
fn harm_from_elsewhere_moves_up_a_full_row() {
    let mut wren = wren();
    wren.apply("[{ type: addItem, entry: { id: a, item: '~:harm.harm' } }, { type: addItem, entry: { id: b, item: '~:harm.harm' } }]");
    wren.perform("'~:move-harm'", "");
    assert_eq!([wren.value("harm.level1"), wren.value("harm.level2")], [2, 1]);
}

#[test]
fn a_full_stress_track_is_a_trauma_however_it_filled_and_the_last_retires() {
    let mut wren = wren();
    wren.apply("[{ type: adjust, field: '~:stress.current', by: 5 }]");
    assert_eq!([wren.value("stress.current"), wren.value("trauma.current")], [0, 2]);
    wren.apply("[{ type: set, field: '~:stress.current', value: 9 }]");
    wren.apply_json(wren.sheet()["offers"][0]["changes"].clone());
    assert_eq!([wren.value("stress.current"), wren.value("trauma.current")], [0, 3]);
    assert!(!strip_shows(&wren, "trauma.retires"));

    wren.perform("'~:flashback'", "params: { stress: 9 }");
    assert!(strip_shows(&wren, "trauma.retires"));
    assert_eq!(refused(&wren, &["Prowl"]), "You are dead or retired");
    wren.apply("[{ type: set, field: '~:trauma.current', value: 3 }]");
    assert_eq!(pool(&prowl(&mut wren, "")), 2);
}

#[test]
fn a_prisoner_carries_nothing_until_released() {
    let input = "participants: { prisoner: [{ id: wren, values: {} }] }, faces: [4, 4, 4, 4]";
    let run = sample("low-water-company").act("'~:incarceration-roll'", input);
    let mut wren = wren();
    let free = wren.value("load.limit");
    wren.apply_json(changes_for(&run, "wren"));
    assert!(strip_shows(&wren, "prison.held"));
    assert_eq!(wren.value("load.limit"), 0);
    wren.perform("'~:leave-prison'", "");
    assert_eq!(wren.value("load.limit"), free);
}

#[test]
fn an_interrogation_harms_the_member_who_is_named() {
    let input = "params: { entanglement: interrogation }, participants: { member: [{ id: wren, values: {} }] }";
    let run = sample("low-water-company").act("'~:resolve-entanglement'", &format!("{input}, {}", choosing(&["talk"])));
    let mut wren = wren();
    wren.apply_json(changes_for(&run, "wren"));
    assert_eq!([wren.value("harm.level2"), wren.value("healing.current")], [1, 0]);
    for (language, name) in [("en", "Beaten"), ("de", "Verprügelt")] {
        assert!(crate::playing::command(&wren, "show", &["--lang", language]).output.contains(name), "{name}");
    }
}

#[test]
fn weaving_the_web_adds_a_die_to_engagement() {
    let crew = sample("low-water-company");
    for (woven, dice) in [(false, 1), (true, 2)] {
        let run =
            crew.act("'~:engagement-roll'", &format!("params: {{ plan: occult, woven: {woven} }}, faces: [1, 2]"));
        assert_eq!(pool(&run), dice);
    }
}

#[test]
fn at_a_table_a_scoundrel_dies_and_is_brought_back() {
    let mut window = Window::at_table(&["Wren"], &[]);
    window.click("Done");
    start_for(&mut window, "Wren", "Take harm");
    window.enter("Level", "4");
    window.click("You die");
    assert_eq!(line_of(&window, "Wren")[0], "Dead");
    window.enter("Change Stress of Wren", "2");
    window.sees("Stress 4 / 9");
    start_for(&mut window, "Wren", "Undo fatal harm");
    assert_eq!(line_of(&window, "Wren"), ["Trauma 1 / 4", "Coin 2"]);
}
