//! The engine skips work for speed. Each shortcut must give what the long way gives.

use std::sync::Arc;

use serde_json::json;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::CharacterFile;
use sheaf_engine::formula::Record;
use sheaf_engine::layout::{View, lay_out, lay_out_closed, open_row, row_fields};
use sheaf_engine::model::PackRelease;
use sheaf_engine::{Context, Evaluation, load_ruleset};
use sheaf_test_support::{Player, each, release};

const LAMPS: &str = "
rules:
  fields:
    light: { type: integer, formula: 0 }
  contentTypes:
    lamp:
      carried: true
      equippable: true
      fields: { magic: { type: boolean, default: false } }
      state: { lit: { type: boolean, default: false } }
      effects:
        - { target: light, op: add, value: 1, when: self.lit }
        - { target: light, op: add, value: 10, when: item.magic }
        - { target: light, op: add, value: 100, when: self.equipped && !self.lit }
      actions: [{ id: snuff, available: self.lit, steps: [] }]
content:
  - { id: lantern, type: lamp }
  - { id: enchanted, type: template, appliesTo: [{ type: lamp }], fields: { magic: true } }";

#[test]
fn a_condition_that_an_item_alone_rules_out_holds_once_its_copy_differs() {
    for (differences, light, actions) in [
        ("", 0, json!([])),
        ("state: { lit: true }", 1, json!(["t:lantern#snuff"])),
        ("templates: ['~:enchanted']", 10, json!([])),
        ("equipped: true", 100, json!([])),
    ] {
        // The plain copy comes first, so that the item has been prepared for it.
        let copies = format!("[{{ id: a, item: '~:lantern' }}, {{ id: b, item: '~:lantern', {differences} }}]");
        let player = Player::under(LAMPS, &format!("inventory: {copies}"));
        assert_eq!((player.value("light"), each(&player.sheet()["actions"], "action")), (json!(light), actions));
    }
}

#[test]
fn a_copy_reads_the_same_in_parts_and_whole() {
    let fields = "
    by-parts: { type: integer, formula: 'sumCopies(copy.quantity, copy.state.lit)' }
    whole: { type: integer, formula: 'character.inventory[0].state.lit ? character.inventory[0].quantity : 0' }
    light:";
    let player = Player::under(
        &LAMPS.replacen("\n    light:", fields, 1),
        "inventory: [{ id: a, item: '~:lantern', quantity: 3, state: { lit: true } }, { id: b, item: '~:lantern' }]",
    );
    assert_eq!([player.value("by-parts"), player.value("whole")], [3, 3]);
}

#[test]
fn closed_rows_open_to_what_a_full_layout_has() {
    let registry = PackRegistry::new(Vec::new());
    let mut opened = 0;
    for file in CharacterFile::samples() {
        let game = registry.game(&file.character.packs).unwrap();
        let sheet = Evaluation::new(&game.ruleset, file.character.clone(), &Context::default()).unwrap();
        let mut layout = lay_out_closed(&sheet, &game.extras, View::Play);
        for row in layout.groups.iter_mut().flat_map(|card| &mut card.sections).flat_map(|section| &mut section.rows) {
            *row = open_row(&sheet, &game.extras, View::Play, row);
            row.fields = row_fields(&sheet, row);
            opened += 1;
        }
        assert_eq!(format!("{layout:?}"), format!("{:?}", lay_out(&sheet, &game.extras, View::Play)));
    }
    assert!(opened > 100);
}

/// Formulas keep the declarations that they will be compiled against, which must not keep them in turn.
#[test]
fn a_ruleset_that_is_dropped_is_freed() {
    let rules = load_ruleset([&PackRelease::from_json(&release("t", &[], LAMPS)).unwrap()]).unwrap();
    let character = Player::under(
        LAMPS,
        "homebrew: { defaultLanguage: en, content: [{ id: mine, extends: '~:lantern',
           effects: [{ target: light, op: add, value: 1 + 1 }] }] }
inventory: [{ id: a, item: 'homebrew:mine' }, { id: b, item: '~:lantern' }]",
    );
    let character = Arc::new(serde_json::from_value(character.character).unwrap());
    let sheet = Evaluation::new(&rules, character, &Context::default()).unwrap();
    assert_eq!(sheet.sheet().values["t:light"].value, Some(2.into()));
    let items: Vec<_> = sheet.rules().content.values().map(Arc::downgrade).collect();
    drop((sheet, rules));
    assert!(items.len() == 3 && items.iter().all(|item| item.upgrade().is_none()));
}

#[test]
fn a_choice_among_listed_items_offers_what_testing_each_would() {
    let options = |fields: &str, listed: &str, condition: &str| {
        let pack = format!(
            "
rules:
  contentTypes: {{ rune: {{ fields: {{ {fields} }} }} }}
  actions:
    - id: carve
      steps:
        - {{ id: known, kind: branch, cases: [{{ when: true, flags: {{ known: \"{listed}\" }} }}] }}
        - {{ id: rune, kind: choice, options: {{ content: {{ type: rune, where: \"{condition}\" }} }} }}
content: [{{ id: ash, type: rune }}, {{ id: elm, type: rune }}, {{ id: oak, type: rune }}]"
        );
        let run = Player::under(&pack, "{}").act("'~:carve'", "policy: { choices: pause }");
        assert_eq!(run["status"], "paused", "{run}");
        run["needs"]["options"].clone()
    };
    for (fields, listed, expected) in [
        ("", "['t:oak', 't:yew', 't:ash']", json!(["t:ash", "t:oak"])),
        ("id: { type: string, default: any }", "['any']", json!(["t:ash", "t:elm", "t:oak"])),
    ] {
        assert_eq!(options(fields, listed, "true && item.id in flags.known"), expected);
        assert_eq!(options(fields, listed, "item.id in flags.known"), expected);
    }
    let narrowed = options("", "['t:ash', 't:elm', 't:oak']", "item.id in flags.known && item.id != 't:elm'");
    assert_eq!(narrowed, json!(["t:ash", "t:oak"]));
}

#[test]
fn a_record_finds_its_keys_however_it_came_by_them() {
    let keys: Vec<String> = (0..200).map(|number| "k".repeat(number % 9) + &number.to_string()).collect();
    let set = keys.iter().fold(Record::default(), |record, key| record.with(key, key.as_str()));
    let collected: Record = keys.iter().map(|key| (key.as_str().into(), key.as_str().into())).collect();
    assert!(keys.iter().all(|key| set.get(key) == Some(&key.as_str().into()) && collected.get(key) == set.get(key)));
    assert_eq!((set.get(""), set.get("k0")), (None, None));

    let mut emptied = set;
    for key in &keys[1..] {
        emptied.remove(key);
    }
    assert_eq!(emptied, Record::default().with("0", "0"));
}
