//! Characters from earlier versions of the smaller games, and the rules that came with the later ones.

use serde_json::json;
use sheaf_core::document::Document;
use sheaf_core::packs::PackRegistry;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, project, read};

use crate::games::assert_clean;
use crate::playing::{changes_for, choosing, sample};
use crate::support::write;

/// A character that the first release shipped, with some keys replaced, as Sheaf opens it today.
fn opened(name: &str, edit: impl FnOnce(&mut Player)) -> Player {
    let mut player = Player::of_file(&project(&format!("tests/fixtures/released/0.1/{name}.yaml")));
    edit(&mut player);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("character.json");
    write(&path, player.character.to_string());
    let document = Document::open(&path, &PackRegistry::new(Vec::new())).unwrap();
    assert_clean(document.evaluation(), name);
    player.character = json!(document.evaluation().character());
    player
}

fn sources(player: &Player) -> Vec<&str> {
    let applied = player.character["applied"].as_array().into_iter().flatten();
    applied.map(|entry| entry["source"].as_str().unwrap().rsplit(':').next().unwrap()).collect()
}

fn totals(run: &Json) -> Json {
    run["log"].as_array().unwrap().iter().filter_map(|entry| entry.get("total")).cloned().collect()
}

fn start_turn_of(player: &mut Player, id: &Json) {
    player.perform("'~:turn-boundary'", &format!("params: {{ started: {id} }}"));
}

#[test]
fn the_first_releases_samples_become_todays() {
    for name in ["marisol-teague", "wren", "low-water-company", "mother-skarn", "ines-okafor"] {
        let old = opened(name, |_| {});
        let new = read(&project(&format!("assets/samples/{name}.yaml")));
        for key in ["packs", "values", "features", "choices"] {
            assert_eq!(old.character[key], new[key], "{name}: {key}");
        }
    }
}

#[test]
fn a_stunt_of_your_own_keeps_its_skill_limit_and_cost() {
    let mut marisol = opened("marisol-teague", |old| {
        old.character["features"] = old.yaml(
            "[{ id: own, item: '~:stunts.custom', state: { label: Deep breath, bonus: true, used: 1,
                skill: '~:skills.athletics', action: overcome, limit: scene, uses: 2, fatePoint: true } },
              { id: blank, item: '~:stunts.custom', state: { skill: '', action: any } }]",
        );
    });
    let expected = marisol.yaml(
        "[{ id: own, item: '~:stunts.custom', state: { label: Deep breath, bonus: true, used: 1 },
            fields: { skill: '~:skills.athletics', action: overcome, limit: scene, uses: 2, fatePoint: true } },
          { id: blank, item: '~:stunts.custom' }]",
    );
    assert_eq!(marisol.character["features"], expected);

    let run = marisol.perform("'~:stunts.custom#roll', entry: own", "faces: [0, 0, 0, 0]");
    assert_eq!((totals(&run), marisol.value("fatePoints.current")), (json!([6]), json!(1)));
    assert_eq!(marisol.sheet()["copies"]["own"]["ready"], false);
    marisol.perform("'~:end-scene'", "");
    assert_eq!(marisol.sheet()["copies"]["own"]["ready"], true);
}

#[test]
fn a_written_stunt_has_fields_of_its_own() {
    let mut marisol = sample("marisol-teague");
    marisol.perform("'~:write-stunt'", "params: { label: Eel, skill: skills.fight, action: defend, limit: session }");
    let stunt = marisol.character["features"].as_array().unwrap().last().unwrap().clone();
    assert_eq!([&stunt["fields"]["skill"], &stunt["fields"]["limit"]], ["fate-core:skills.fight", "session"]);
    let run = marisol.act(&format!("'~:stunts.custom#roll', entry: {}", stunt["id"]), "faces: [0, 0, 0, 0]");
    assert_eq!(totals(&run), json!([4]));
}

#[test]
fn a_reroll_keeps_the_bonuses_invoked_before_it() {
    let answers = choosing(&["bonus", "reroll", "another", "free-bonus", "tide"]);
    let input = format!("params: {{ skill: skills.athletics }}, faces: [-1, -1, 0, 0, 1, 0, 0, 0], {answers}");
    let mut marisol = sample("marisol-teague");
    assert_eq!(totals(&marisol.perform("'~:skill-roll'", &input)), json!([2, 4, 7, 9]));
    assert_eq!([marisol.value("fatePoints.current"), marisol.value("advantages.free")], [0, 0]);
}

#[test]
fn a_crew_type_without_a_gang_and_trained_gangs_keep_their_numbers() {
    let crew = opened("low-water-company", |old| {
        old.character["homebrew"] = old.yaml(
            "{ defaultLanguage: en, i18n: { en: { ghosts.name: Ghosts } }, content: [
                { id: ghosts, type: crewType, fields: { upgrades: [], startingUpgrades: [], startingCohort: '' } }] }",
        );
        let more = old.yaml(
            "[{ id: rooms, item: '~:claims.training-rooms', state: { trainedGang: thugs } },
              { id: own, item: '~:claims.turf' }]",
        );
        old.character["features"].as_array_mut().unwrap().extend(more.as_array().unwrap().clone());
    });
    assert_eq!(crew.character["homebrew"]["content"][0]["fields"]["startingCohort"], "none");
    assert_eq!(crew.value("cohorts.trained"), json!(["thugs"]));
}

#[test]
fn a_project_of_your_own_teaches_what_it_names_in_any_version() {
    for field in ["learns", "learnsDesign"] {
        let mut wren = opened("wren", |old| {
            let project = format!("{{ id: lock, type: project, fields: {{ segments: 1, {field}: designs.design }} }}");
            let project = old.yaml(&project);
            old.character["homebrew"]["content"].as_array_mut().unwrap().push(project);
        });
        wren.apply("[{ type: addItem, entry: { id: lock, item: 'homebrew:lock' } }]");
        wren.perform("'~:work-on-project', entry: lock", "params: { rating: ratings.prowl }, faces: [6, 6]");
        assert_eq!(
            wren.character["features"].as_array().unwrap().last().unwrap()["item"],
            "fitd-scoundrel:designs.design"
        );
    }
}

#[test]
fn a_truth_and_a_horn_heard_before_the_upgrade_still_count() {
    let mut skarn = opened("mother-skarn", |old| {
        old.character["values"]["mork-borg-core:tests.truth"] = true.into();
        old.character["values"]["mork-borg-core:tests.horn"] = false.into();
    });
    assert_eq!(sources(&skarn), ["boons.clarity"]);
    let test = "params: { ability: abilities.presence }, faces: [6]";
    assert_eq!(skarn.perform("'~:test'", test)["outcome"]["result"], "success");
    assert_eq!(skarn.perform("'~:test'", test)["outcome"]["result"], "failure");

    let mut skarn = opened("mother-skarn", |old| old.character["values"]["mork-borg-core:tests.horn"] = true.into());
    skarn.perform("'~:attack', entry: hammer", "faces: [2]");
    assert_eq!(sources(&skarn), ["boons.horn"], "an attack doesn't use it");
    assert_eq!(skarn.perform("'~:test'", "params: { ability: abilities.strength }")["outcome"]["result"], "success");
    assert_eq!(sources(&skarn), [""; 0]);
}

fn reading(scroll: &str) -> Player {
    let mut skarn = sample("mother-skarn");
    skarn.apply(&format!("[{{ type: addItem, entry: {{ id: new, item: '~:scrolls.{scroll}' }} }}]"));
    skarn
}

fn unseen_for(rounds: i64) -> Player {
    let mut skarn = reading("unclean.metzhuotl-blind-your-eye");
    skarn.perform("'~:use-power', entry: new", &format!("faces: [15, {rounds}]"));
    skarn
}

/// What Mother Skarn, of Strength −1, adds to an attack.
fn to_hit(skarn: &Player, rest: &str) -> i64 {
    let run = skarn.act("'~:attack', entry: hammer", &format!("faces: [2], {rest}"));
    totals(&run)[0].as_i64().unwrap() - 2
}

#[test]
fn the_unseen_stay_so_for_the_readers_rounds() {
    let mut skarn = unseen_for(2);
    let own = skarn.character["id"].clone();
    assert_eq!([to_hit(&skarn, ""), to_hit(&skarn, "situational: { '~:invisible': true }")], [5, 5]);
    start_turn_of(&mut skarn, &json!("someone"));
    start_turn_of(&mut skarn, &own);
    assert_eq!(skarn.character["applied"][0]["state"]["rounds"], 1);
    start_turn_of(&mut skarn, &own);
    assert_eq!((to_hit(&skarn, ""), sources(&skarn).len()), (-1, 0));

    let input = "participants: { target: [{ id: a, values: {} }, { id: b, values: {} }] }, faces: [15, 1]";
    let run = skarn.act("'~:use-power', entry: new", input);
    assert_eq!(changes_for(&run, "b"), json!([]));
    let mut ally = sample("mother-skarn");
    ally.character["id"] = "a".into();
    ally.apply_json(changes_for(&run, "a"));
    start_turn_of(&mut ally, &json!("a"));
    assert_eq!(sources(&ally), ["boons.unseen"]);
    start_turn_of(&mut ally, &own);
    assert_eq!(sources(&ally), [""; 0]);
}

#[test]
fn the_unseen_appear_when_they_are_hurt_and_not_when_armor_stops_the_blow() {
    for (blow, bonus) in [
        ("by: -2, tags: [damage], faces: [2]", 5),
        ("by: -2, tags: [damage], faces: [1]", -1),
        ("by: -1, tags: [damage.direct]", -1),
    ] {
        let mut skarn = unseen_for(6);
        skarn.apply(&format!("[{{ type: adjust, field: '~:hp.current', {blow} }}]"));
        assert_eq!(to_hit(&skarn, ""), bonus, "{blow}");
    }
}

#[test]
fn grace_adds_one_die_to_the_roll_that_it_is_switched_on_for() {
    let mut skarn = reading("sacred.grace-for-a-sinner");
    skarn.perform("'~:use-power', entry: new", "faces: [15]");
    skarn.perform("'~:test'", "params: { ability: abilities.presence }, faces: [10]");
    assert_eq!(sources(&skarn), ["boons.grace"]);
    let graced = "params: { ability: abilities.presence }, situational: { '~:grace': true }, faces: [10, 3, 6]";
    assert_eq!(totals(&skarn.perform("'~:test'", graced)), json!([15]));
    assert_eq!(sources(&skarn), [""; 0]);
    assert_eq!(totals(&skarn.perform("'~:test'", graced)), json!([15]), "the switch alone does the same");
}

#[test]
fn the_jester_helps_those_in_his_aura_once() {
    let mut jester = sample("mother-skarn");
    jester.character["features"] = jester.yaml("[{ id: jester, item: '~:companions.poltroon' }]");
    assert_eq!(each(&jester.sheet()["auras"], "aura"), json!(["capering"]));
    jester.apply("[{ type: set, field: '~:hp.current', value: 0 }]");
    assert!(jester.sheet()["auras"].as_array().is_none_or(Vec::is_empty));

    let mut skarn = sample("mother-skarn");
    skarn.apply("[{ type: applyEffect, source: '~:companions.poltroon', aura: capering, appliedBy: jester }]");
    assert_eq!([to_hit(&skarn, ""), to_hit(&skarn, "situational: { '~:poltroonAlly': true }")], [1, 1]);
    assert_eq!(skarn.value("sheet.companion"), false);
}

#[test]
fn one_shield_breaks_for_a_whole_blow_and_none_for_direct_damage() {
    let shield =
        |id: &str| format!("{{ type: addItem, entry: {{ id: {id}, item: '~:shields.shield', equipped: true }} }}");
    let hit = "type: adjust, field: '~:hp.current', by: -3";
    let chosen = "situational: { '~:shieldSacrifice': true }";
    for (blow, hit_points, whole) in [
        (format!("{{ {hit}, tags: [damage], {chosen} }}, {{ {hit}, tags: [damage] }}"), 5, 1),
        (format!("{{ {hit}, tags: [damage.direct], {chosen} }}"), 2, 2),
    ] {
        let mut skarn = sample("mother-skarn");
        skarn.apply(&format!("[{{ type: removeItem, entry: mail }}, {}, {}]", shield("a"), shield("b")));
        skarn.apply(&format!("[{blow}]"));
        let inventory = skarn.character["inventory"].as_array().unwrap().iter();
        let shields = inventory.filter(|copy| copy["item"] == "mork-borg-core:shields.shield");
        assert_eq!(shields.filter(|copy| copy["state"]["broken"] != true).count(), whole);
        assert_eq!(skarn.value("hp.current"), hit_points);
    }
}

#[test]
fn equipment_counts_as_carried_unless_it_carries_itself() {
    let mut skarn = sample("mother-skarn");
    assert_eq!(skarn.value("load.items"), 6);
    let more = skarn.yaml(
        "[{ id: food, item: '~:equipment.food', quantity: 3 }, { id: rope, item: '~:equipment.rope' },
          { id: donkey, item: '~:equipment.donkey' }]",
    );
    skarn.character["inventory"].as_array_mut().unwrap().extend(more.as_array().unwrap().clone());
    assert_eq!((skarn.value("load.items"), &skarn.sheet()["errors"]), (json!(8), &json!([])));
}

#[test]
fn the_scum_gains_a_second_specialty_and_no_third() {
    let mut scum = sample("mother-skarn");
    scum.character["features"] = scum
        .yaml("[{ id: class, item: '~:classes.gutterborn-scum', choices: { feature: [{ option: cowards-jab }] } }]");
    for _ in 0..2 {
        scum.perform("'~:get-better'", "faces: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 1, 5]");
        assert_eq!(
            each(&scum.character["features"][0]["choices"]["feature"], "option"),
            json!(["cowards-jab", "dodging-death"])
        );
    }
}

#[test]
fn an_androids_aura_puts_fear_saves_at_disadvantage() {
    let mut android = sample("ines-okafor");
    android.character["features"] = android.yaml("[{ id: class, item: '~:classes.android' }]");
    assert_eq!(each(&android.sheet()["auras"], "aura"), json!(["unease"]));

    let mut ines = sample("ines-okafor");
    ines.apply("[{ type: applyEffect, source: '~:classes.android', aura: unease, appliedBy: android }]");
    assert_eq!(ines.value("saves.fear"), 28);
    let save = |name: &str| ines.act("'~:save'", &format!("params: {{ save: saves.{name} }}, faces: [10, 80]"));
    assert_eq!([&save("fear")["outcome"]["result"], &save("body")["outcome"]["result"]], ["failure", "success"]);
}

#[test]
fn bleeding_takes_health_as_your_own_turn_starts() {
    let mut ines = sample("ines-okafor");
    let own = ines.character["id"].clone();
    ines.apply("[{ type: set, field: '~:bleeding.current', value: 3 }]");
    start_turn_of(&mut ines, &json!("someone"));
    assert_eq!(ines.value("health.current"), 12);
    start_turn_of(&mut ines, &own);
    assert_eq!(ines.value("health.current"), 9);
}

#[test]
fn an_x_class_port_keeps_the_better_of_two_conversions() {
    let mut ines = sample("ines-okafor");
    let fear = ines.value("saves.fear").as_i64().unwrap();
    let run = ines.perform(
        "'~:shore-leave'",
        "params: { convert: 2d4 }, situational: { '~:xClass': true }, faces: [1, 1, 1, 1, 2]",
    );
    assert_eq!((&run["outcome"]["data"]["converted"], ines.value("saves.fear")), (&json!(3), json!(fear + 3)));
}
