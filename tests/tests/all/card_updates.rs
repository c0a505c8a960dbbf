//! Opening a note again updates its cards, and keeps what play has changed.

use std::path::PathBuf;

use serde_json::json;
use sheaf_core::document::CardEdit;
use sheaf_core::features::card_editor::character_of_cards;
use sheaf_engine::Json;

use crate::support::{edit, write};
use crate::window::Window;

const MAGE: &str = "name: Mage # of the tower
values:
  - { name: Level, value: 1 }
  - { name: Gold, value: 10 }
consumables: [{ name: Slots, max: 2 }]
inventory: [{ name: Chalk, quantity: 5 }]
rolls:
  - name: Cast
    dice: 1d4 + {{level}}
    effects:
      - { target: consumables, action: use, args: { name: Slots } }
      - { target: values, action: decrease, args: { name: Gold, amount: 3 } }
      - { target: inventory, action: remove, args: { item: Chalk } }
      - { target: inventory, action: add, args: { item: Ash } }
";

fn note(window: &Window, name: &str, card: &str) -> PathBuf {
    write(&window.path(name), format!("---\ncharacter: Ann\n---\n```dicelist\n{card}\n```\n"));
    window.path(name)
}

fn cards(window: &Window) -> Vec<Json> {
    window.document().deck().cards.iter().map(|card| card.data.clone()).collect()
}

/// The level, the gold, the slots and the items of the only card.
fn mage(window: &Window) -> Json {
    let [card] = &cards(window)[..] else { panic!("{:?}", cards(window)) };
    json!([card["values"][0]["value"], card["values"][1]["value"], card["consumables"], card["inventory"]])
}

#[test]
fn a_raised_level_is_taken_and_counters_are_kept() {
    // An earlier Sheaf kept no record of what a note had held.
    for is_from_earlier_sheaf in [false, true] {
        let mut window = Window::new();
        let path = note(&window, "ann.md", MAGE);
        if is_from_earlier_sheaf {
            let file = character_of_cards(vec![MAGE.into()], "Ann");
            window.workspace().library().add(&file).unwrap();
            window = window.restart();
        } else {
            window.open(&path);
        }
        window.click("Roll Mage: Cast");
        edit(&path, "Level, value: 1", "Level, value: 2");
        edit(&path, "max: 2", "max: 3");
        window.open(&path);
        window.sees("Updated 1 card of Ann.");
        let items = json!([{ "name": "Chalk", "quantity": 4 }, { "name": "Ash", "quantity": 1 }]);
        assert_eq!(mage(&window), json!([2, 7, [{ "name": "Slots", "max": 3, "used": 1 }], items]));
        assert!(window.document().file().own.cards()[0].contains("# of the tower"));
        window.click("Roll Mage: Cast");
        window.sees("Used 1 of Slots. 1 left.");

        edit(&path, "Level, value: 2", "Level, value: 3");
        window.open(&path);
        assert_eq!(json!([mage(&window)[0], mage(&window)[1]]), json!([3, 4]));
        window.open(&path);
        window.sees("Ann has all these cards already.");
    }
}

#[test]
fn a_card_is_known_again_after_it_or_its_note_is_renamed() {
    let mut window = Window::new();
    window.open(&note(&window, "ann.md", MAGE));
    window.click("Roll Mage: Cast");
    let renamed = MAGE.replace("Mage", "Archmage");
    window.open(&note(&window, "ann.md", &renamed));
    window.open(&note(&window, "tower.md", &renamed.replace("max: 2", "max: 4")));
    assert_eq!(cards(&window)[0]["name"], "Archmage");
    assert_eq!(mage(&window)[2], json!([{ "name": "Slots", "max": 4, "used": 1 }]));
}

#[test]
fn namesakes_from_two_notes_stay_apart() {
    let mut window = Window::new();
    window.open(&note(&window, "monday.md", "name: Loot\ninventory: [Rope]"));
    window.open(&note(&window, "friday.md", "name: Loot\ninventory: [Lamp]"));
    window.open(&note(&window, "friday.md", "name: Loot\ninventory: [Lamp, Oil]"));
    let items: Vec<Json> = cards(&window).iter().map(|card| card["inventory"].clone()).collect();
    assert_eq!(items, [json!(["Rope"]), json!(["Lamp", "Oil"])]);

    window.act(CardEdit::Remove(0));
    assert!(!window.document().file().to_json().to_string().contains("Rope"));
}

#[test]
fn a_block_with_a_typo_costs_no_counter() {
    let mut window = Window::new();
    window.open(&note(&window, "ann.md", MAGE));
    window.click("Roll Mage: Cast");
    let before = mage(&window);
    window.open(&note(&window, "ann.md", &MAGE.replace("max: 2 }]", "max: 3 ]")));
    window.sees("Mage was left as it is");
    assert_eq!(mage(&window), before);
    window.open(&note(&window, "ann.md", &MAGE.replace("max: 2", "max: 3")));
    assert_eq!(mage(&window)[2], json!([{ "name": "Slots", "max": 3, "used": 1 }]));
}

#[test]
fn a_cards_comments_stay_when_it_gains_an_item() {
    let mut window = Window::new();
    window.open(&note(&window, "ann.md", MAGE));
    window.click("Roll Mage: Cast");
    let source = &window.document().file().own.cards()[0];
    assert!(source.starts_with("name: Mage # of the tower\n"), "{source}");
    assert!(source.contains("inventory: [{ name: Chalk, quantity: 4 }, { name: Ash, quantity: 1 }]"), "{source}");
}
