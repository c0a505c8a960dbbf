//! The heaviest character that is likely at a table: a wizard 14 / cleric 6 with every choice made, and homebrew.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::{CharacterFile, Home};
use sheaf_core::workspace::Workspace;
use sheaf_engine::model::{Change, Entry};
use sheaf_engine::{Context, Id, apply_changes, compute_sheet, list_options};

pub fn file(items: usize) -> CharacterFile {
    let wizard = super::wizard();
    let context = Context::default();
    let mut file = wizard.file().clone();
    let rules = &wizard.game().ruleset;
    let hero = Arc::make_mut(&mut file.character);
    let class = hero.features.iter_mut().find(|entry| entry.item == "5e-srd-5.1:classes.wizard").unwrap();
    class.state.insert("level".into(), 14.into());
    hero.features
        .push_mut(Entry::new("cleric".into(), "5e-srd-5.1:classes.cleric".into()))
        .state
        .insert("level".into(), 6.into());
    while let Some(choice) = compute_sheet(rules, hero, &context).pending.into_iter().next() {
        let option = list_options(rules, hero, &choice.path, &context)
            .unwrap()
            .options
            .into_iter()
            .find(|own| own.eligible && !own.picked);
        let pick = Change::Choose { path: choice.path, option: option.unwrap().option };
        *hero = (*apply_changes(rules, hero, &[pick], &context, Default::default()).unwrap().character).clone();
    }
    let charm = |number| json!({ "id": format!("charm-{number}"), "type": "gear", "effects": [{ "target": "combat.ac", "op": "add", "value": "min(1, abilities.int.mod)" }] });
    hero.homebrew = Some(json!({ "content": (0..5).map(charm).collect::<Vec<_>>() }).into());
    let carried: Vec<_> = rules
        .content
        .values()
        .filter(|item| rules.type_of(item).is_some_and(|of| of.carried) && item.choices.is_empty() && !item.hidden)
        .collect();
    // Every seventh, so that weapons, armour, gear and magic items all come up.
    let things = (0..5)
        .map(|number| format!("homebrew:charm-{number}").into())
        .chain(carried.iter().cycle().step_by(7).map(|item| item.id.clone()));
    let added: Vec<_> = things
        .zip(hero.inventory.len()..items)
        .map(|(item, number)| Entry::new(format!("thing-{number}").into(), item))
        .collect();
    hero.inventory.extend(added);
    file
}

/// The instance ID of a weapon that it has in hand.
pub fn weapon() -> Id {
    let character = super::wizard().file().character.clone();
    let is_wielded = |entry: &&Entry| entry.equipped == Some(true) && entry.item.local().starts_with("weapons.");
    character.inventory.iter().find(is_wielded).unwrap().id.clone()
}

pub fn workspace(home: &Path) -> Workspace {
    sheaf_core::store::Library::of(&Home::at(home)).add(&file(100)).unwrap();
    Workspace::new(Home::at(home), PackRegistry::new(Vec::new()), Some("en".into()))
}
