//! However a change arrives, it names its document and meets the same check and the same dice.

use std::path::PathBuf;

use serde_json::json;
use sheaf_core::document::{DocId, Document, Edit};
use sheaf_core::features::library::LibraryCommand;
use sheaf_core::features::roll::RollCommand;
use sheaf_core::features::table::{MembersCommand, PoolMove};
use sheaf_core::packs::{Pack, PackRegistry};
use sheaf_core::store::{CharacterFile, Home};
use sheaf_core::workspace::{Command, ForDocument, Workspace};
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
  actions:
    - id: stumble
      steps: [{ id: fall, kind: changes, changes: [{ type: adjust, field: health, by: -5 }] }]
  display:
    fields: { health: { visibility: primary } }";

/// Grasping it hurts, and stumbling breaks one off.
const THORNS: &str = "
name: Thorns
consumables: [{ name: Spikes, max: 3, lose: { stumble: 1 } }]
rolls: [{ name: Grasp, effects: [{ target: health, action: damage, args: { amount: 5 } }] }]";

const WAYS: usize = 5;
const BY_AN_ACTION: usize = 4;

struct Game {
    workspace: Workspace,
    id: DocId,
    _folder: TempDir,
}

impl Game {
    fn new(is_strict: bool, faces: &[i64]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let pack = Pack::from_json(&release("t", &[], RULES), &yaml("health: health")).unwrap();
        let mut workspace = Workspace::new(Home::at(folder.path()), PackRegistry::new(vec![pack]), Some("en".into()));
        let file = json!({
            "specVersion": "0.1.0", "id": "me", "packs": [{ "id": "t", "version": "0.1.0" }],
            "extensions": { "app.sheaf": { "version": 1, "cards": [THORNS] } },
        });
        let path = workspace.library().add(&CharacterFile::from_json(&file).unwrap()).unwrap();
        workspace.open(&path);
        let mut settings = workspace.settings().clone();
        settings.strict = is_strict;
        workspace.perform(Command::Configure(settings.into()));
        workspace.roll_with(Box::new(faces.iter().copied().collect::<Faces>()));
        Self { id: workspace.current().unwrap().id(), workspace, _folder: folder }
    }

    fn document(&self) -> &Document {
        self.workspace.documents().get(self.id).unwrap()
    }

    /// Takes 5 off: from the sheet, the table's bar, its box, a card's roll or a pack's action.
    fn lose_5(&mut self, way: usize) {
        let change = Change::Adjust(Adjust::new("t:health".into(), -5.0));
        let by = PoolMove { direction: None, amount: 5.0, words: String::new() };
        let roll = |label: &str| {
            let rolls = self.document().view().rolls(self.document().evaluation());
            let request = rolls.into_iter().find(|roll| roll.label == label).unwrap();
            RollCommand::Start(self.id, request, None).into()
        };
        let ways: [Command; WAYS] = [
            change.clone().to(self.id),
            MembersCommand::Change(vec![(self.id, vec![change])]).into(),
            MembersCommand::MovePools(vec![self.id], by).into(),
            roll("Grasp"),
            roll("Stumble"),
        ];
        self.workspace.perform(ways[way].clone());
    }

    fn health(&self) -> i64 {
        self.document().evaluation().value("t:health").unwrap().to_int().unwrap()
    }

    fn has_lost_a_spike(&self) -> bool {
        self.document().file().own.cards() != [THORNS]
    }

    /// Adds a copy of the character to the library, and shows it.
    fn show_another(&mut self) -> (DocId, PathBuf) {
        let path = self.workspace.library().add(&self.document().file().clone().with_new_id()).unwrap();
        self.workspace.open(&path);
        (self.workspace.current().unwrap().id(), path)
    }

    fn logged(&self, ending: &str) -> usize {
        self.workspace.tray().log.rolls().iter().filter(|line| line.detail.ends_with(ending)).count()
    }
}

#[test]
fn every_way_throws_the_windows_dice_once_and_logs_them() {
    for way in 0..WAYS {
        // A second throw would give the 6, which the rules object to.
        let mut game = Game::new(true, &[2, 6]);
        game.lose_5(way);
        assert_eq!(game.health(), 13, "way {way}: {:?}", game.workspace.notice());
        assert_eq!(game.logged("1d6: 2"), 1, "way {way}");
    }
}

#[test]
fn the_strict_setting_refuses_every_way_alike() {
    for way in 0..WAYS {
        for (is_strict, health) in [(true, 20), (false, 9)] {
            let mut game = Game::new(is_strict, &[6]);
            game.lose_5(way);
            assert_eq!(game.health(), health, "way {way}");
            assert_eq!(game.logged("1d6: 6"), 1, "way {way}");
        }
    }
}

#[test]
fn an_action_and_the_cards_that_it_sets_off_are_one_step_or_none() {
    let mut game = Game::new(false, &[6]);
    game.lose_5(BY_AN_ACTION);
    assert_eq!((game.health(), game.has_lost_a_spike()), (9, true));
    game.workspace.perform(Command::Undo(game.id));
    assert_eq!((game.health(), game.has_lost_a_spike()), (20, false));
    assert!(!game.document().can_undo());

    let mut game = Game::new(true, &[6]);
    game.lose_5(BY_AN_ACTION);
    assert_eq!((game.health(), game.has_lost_a_spike()), (20, false));
}

#[test]
fn a_command_reaches_the_document_that_it_names_whichever_is_showing() {
    for way in 0..WAYS {
        let mut game = Game::new(false, &[2]);
        let (other, _) = game.show_another();
        game.lose_5(way);
        assert_eq!(game.health(), 13, "way {way}");
        let showing = game.workspace.current().unwrap();
        assert!(showing.id() == other && showing.file().character.values.is_empty(), "way {way}");
    }
}

#[test]
fn a_command_for_a_closed_document_changes_nothing_and_says_so() {
    let mut game = Game::new(false, &[]);
    let (other, path) = game.show_another();
    game.workspace.perform(LibraryCommand::Delete(vec![path]).into());
    game.workspace.perform(Edit::Notes("Too late".into()).to(other));
    assert_eq!(game.workspace.notice().unwrap().text, "That character is no longer open.");
    assert!(game.workspace.current().unwrap().id() == game.id && !game.document().can_undo());
}

#[test]
fn a_change_that_one_character_refuses_is_made_for_none() {
    let mut game = Game::new(true, &[1, 6]);
    let (other, _) = game.show_another();
    let loss = vec![Change::Adjust(Adjust::new("t:health".into(), -5.0))];
    game.workspace.perform(MembersCommand::Change(vec![(game.id, loss.clone()), (other, loss)]).into());
    assert!(game.workspace.notice().unwrap().is_problem);
    assert!(game.workspace.documents().iter().all(|document| document.file().character.values.is_empty()));
    assert_eq!([game.logged("1d6: 1"), game.logged("1d6: 6")], [1, 1]);
}

#[test]
fn characters_that_were_only_looked_at_are_closed_and_edited_ones_stay_open() {
    let mut game = Game::new(false, &[1]);
    game.lose_5(0);
    let others: Vec<DocId> = (0..30).map(|_| game.show_another().0).collect();
    assert_eq!(others.iter().filter(|id| game.workspace.documents().get(**id).is_some()).count(), 13);
    game.workspace.perform(Command::Undo(game.id));
    assert_eq!(game.health(), 20);
}
