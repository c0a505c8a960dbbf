//! However a change arrives, it meets the same check and the same dice.

use std::path::PathBuf;

use serde_json::json;
use sheaf_core::cards::Verb;
use sheaf_core::features::card_editor::CardCommand;
use sheaf_core::features::table::{PoolMove, TableCommand};
use sheaf_core::packs::{Pack, PackRegistry};
use sheaf_core::store::{CharacterFile, Home};
use sheaf_core::workspace::{Command, Workspace};
use sheaf_engine::dice::Faces;
use sheaf_engine::model::{Adjust, Change};
use sheaf_test_support::{release, yaml};
use tempfile::TempDir;

/// Every loss of health is made 1d6 worse, and the game objects to less than 10.
const RULES: &str = "
rules:
  fields:
    health: { type: integer, input: true, default: 20, min: 0, max: 20 }
  effects:
    - { id: frail, target: { incoming: { fields: [health] } }, op: add, value: '-1d6' }
  constraints:
    - { id: hale, check: health >= 10 }
  display:
    fields: { health: { visibility: primary } }";

struct Game {
    workspace: Workspace,
    path: PathBuf,
    _folder: TempDir,
}

impl Game {
    fn new(is_strict: bool, faces: &[i64]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let pack = Pack::from_json(&release("t", &[], RULES), &yaml("health: health")).unwrap();
        let mut workspace = Workspace::new(Home::at(folder.path()), PackRegistry::new(vec![pack]), Some("en".into()));
        let file = json!({
            "specVersion": "0.1.0", "id": "me", "packs": [{ "id": "t", "version": "0.1.0" }],
            "extensions": { "app.sheaf": { "version": 1, "cards": ["name: Thorns"] } },
        });
        let path = workspace.library().add(&CharacterFile::from_json(&file).unwrap()).unwrap();
        workspace.open(&path);
        let mut settings = workspace.settings().clone();
        settings.strict = is_strict;
        workspace.perform(Command::Configure(settings.into()));
        workspace.roll_with(Box::new(faces.iter().copied().collect::<Faces>()));
        Self { path: workspace.current().unwrap().path().into(), workspace, _folder: folder }
    }

    /// Commands that each take 5 off: from the sheet, from the table's bar, from its box and from a card.
    fn ways_to_lose_5(&self) -> [Command; 4] {
        let change = Change::Adjust(Adjust::new("t:health".into(), -5.0));
        let by = PoolMove { direction: None, amount: 5.0, words: String::new() };
        [
            change.clone().into(),
            TableCommand::Change(vec![(self.path.clone(), vec![change])]).into(),
            TableCommand::Move(vec![self.path.clone()], by).into(),
            CardCommand::Act(0, Verb::Damage.of("", 5.0)).into(),
        ]
    }

    fn health(&self) -> i64 {
        self.workspace.current().unwrap().evaluation().value("t:health").unwrap().to_int().unwrap()
    }
}

#[test]
fn every_way_throws_the_windows_dice_once_and_logs_them() {
    for way in 0..4 {
        // A second throw would give the 6, which the rules object to.
        let mut game = Game::new(true, &[2, 6]);
        game.workspace.perform(game.ways_to_lose_5()[way].clone());
        assert_eq!(game.health(), 13, "way {way}: {:?}", game.workspace.notice());
        let log = &game.workspace.tray().log.rolls;
        assert_eq!(log.iter().filter(|line| line.detail.ends_with("1d6: 2")).count(), 1, "way {way}: {log:?}");
    }
}

#[test]
fn the_strict_setting_refuses_every_way_alike() {
    for way in 0..4 {
        for (is_strict, health) in [(true, 20), (false, 9)] {
            let mut game = Game::new(is_strict, &[6]);
            game.workspace.perform(game.ways_to_lose_5()[way].clone());
            assert_eq!(game.health(), health, "way {way}");
            assert!(game.workspace.tray().log.rolls[0].detail.ends_with("1d6: 6"), "way {way}");
        }
    }
}

#[test]
fn characters_that_were_only_looked_at_are_closed_and_edited_ones_stay_open() {
    let mut game = Game::new(false, &[1]);
    game.workspace.perform(game.ways_to_lose_5()[0].clone());
    let file = game.workspace.current().unwrap().file().clone();
    let paths: Vec<PathBuf> =
        (0..30).map(|_| game.workspace.library().add(&file.clone().with_new_id()).unwrap()).collect();
    for path in &paths {
        game.workspace.open(path);
    }
    assert_eq!(paths.iter().filter(|path| game.workspace.document(path).is_some()).count(), 13);
    game.workspace.open(&game.path.clone());
    game.workspace.perform(Command::Undo);
    assert_eq!(game.health(), 20);
}
