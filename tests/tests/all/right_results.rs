//! Rules that depend on the window as well as on a pack: targets, waiting changes, levels and previews.

use egui::{Key, Modifiers};
use sheaf::document::building::Page;

use crate::window::Window;

const SHOOT: &str = "Dagna Flintmere rolls Longbow: Attack";

fn facing_an_ogre(hero: &str, faces: &[i64]) -> Window {
    let mut window = Window::at_table(&[hero], faces);
    window.add_monsters("Ogre", 1);
    window.click_each(&["Done", "Target Ogre"]);
    window
}

#[test]
fn undoing_a_hit_withdraws_its_damage_and_redoing_brings_it_back() {
    let mut window = facing_an_ogre("Dagna Flintmere", &[18, 1, 6]);
    window.click(SHOOT);
    window.shortcut(Modifiers::COMMAND, Key::Z);
    assert!(!window.has("Apply to Ogre"));
    window.click_each(&["Redo", "Apply to Ogre"]);
    assert_eq!(window.values(["Ogre"], "hp.current"), [50]);
}

#[test]
fn the_second_of_two_waiting_hits_follows_the_first() {
    let mut window = facing_an_ogre("Dagna Flintmere", &[18, 1, 6, 18, 1, 2]);
    window.click_each(&[SHOOT, SHOOT]);
    window.sees("Hit points 59 → 50");
    window.sees("Hit points 50 → 45");
    window.click("Apply all 2");
    assert_eq!(window.values(["Ogre"], "hp.current"), [45]);
}

#[test]
fn skipping_changes_can_be_undone() {
    let mut window = facing_an_ogre("Dagna Flintmere", &[18, 1, 6]);
    window.click_each(&[SHOOT, "Skip the changes for Ogre", "Undo that", "Apply to Ogre"]);
    assert_eq!(window.values(["Ogre"], "hp.current"), [50]);
}

#[test]
fn the_tables_box_brings_a_concentration_save_as_the_sheets_damage_does() {
    let mut window = Window::playing("Ilsabet", &[]);
    window.click_each(&["Concentrating", "New table", "Add…", "Ilsabet Quill at the table", "Done"]);
    window.enter("Change Hit points of Ilsabet Quill", "4");
    window.sees("Keep concentration");
}

fn two_of_fate(faces: &[i64]) -> (Window, String) {
    let mut window = Window::at_table(&["Marisol Teague"], faces);
    let path = window.member("Marisol Teague").path().to_owned();
    let member = window.workspace().seating().member_at(&path).unwrap().clone();
    window.click("Done");
    window.perform(sheaf::document::tables::TableCommand::Duplicate(member));
    (window, "Marisol Teague 2".into())
}

#[test]
fn a_marked_target_defends_and_does_not_help() {
    let (mut window, other) = two_of_fate(&[0; 8]);
    window.click_each(&[&format!("Target {other}"), "All rolls of Marisol Teague"]);
    window.pick_by_typing("Attack");
    window.click("Skill Choose…");
    window.pick_by_typing("Fight");
    window.click("Start Attack");
    window.click(&format!("Roll for {other}"));
    window.sees(&format!("Aimed at {other}"));
    let log = &window.workspace().tray().log.rolls;
    let theirs: Vec<&str> = log.iter().map(|roll| roll.title.as_str()).filter(|title| title.contains(&other)).collect();
    assert!(matches!(theirs[..], [only] if only.contains("Roll a skill")), "{log:?}");
}

#[test]
fn a_scoundrel_who_is_picked_to_help_gives_a_die_and_takes_stress() {
    let mut window = Window::at_table(&["Wren"], &[1, 1, 6]);
    window.click_each(&["Random", "Add 1 × Random scoundrel", "Done", "Open the sheet of Wren"]);
    let helper = window.workspace().seated().last().unwrap().1.name();
    window.focus("Roll Survey");
    window.click_each(&["Helper Nobody", &helper, "Roll Survey"]);
    assert_eq!(window.workspace().tray().report.as_ref().unwrap().rolls[0].dice.len(), 2, "Survey 1, and the help");
    window.click(&format!("Apply to {helper}"));
    assert_eq!(window.values([&helper], "stress.current"), [1]);
}

#[test]
fn a_modifier_is_kept_when_a_target_is_picked() {
    let mut window = Window::playing("Dagna", &[]);
    window.focus("Roll Longbow: Attack");
    window.type_in("Modifier", "2");
    window.click_each(&["Target Nobody", "Oren Ashgrove"]);
    assert_eq!(window.text_of("Modifier"), "2");
    window.sees("1d20+1d4+10");
}

#[test]
fn one_members_options_never_reach_another() {
    let mut window = facing_an_ogre("Dagna Flintmere", &[2, 1, 1]);
    window.focus(SHOOT);
    window.type_in("Modifier", "100");
    window.click_each(&["Target Ogre", "Ogre rolls Greatclub: Attack"]);
    assert_eq!(window.logged()[0], "Greatclub: Attack = 8");
}

#[test]
fn an_option_is_credited_only_with_its_own_changes() {
    let mut window = Window::playing("Dagna", &[]);
    window.perform(sheaf::document::building::BuildCommand::Select(sheaf::document::building::Selection {
        game: Some("5e-srd-5.1".into()),
        ..Default::default()
    }));
    window.perform(sheaf::document::building::BuildCommand::Create(sheaf::document::building::Mode::Guided));
    let mut has_seen_javelin = false;
    while !has_seen_javelin {
        let wizard = window.document().wizard().unwrap();
        assert!(!matches!(wizard.page, Page::Review(_)), "no step offered javelins");
        let mut reply = sheaf::document::building::Reply::PickForMe;
        if let Page::Options(listing) = &wizard.page {
            for offering in &listing.offerings {
                if offering.name == "Paladin" {
                    reply = sheaf::document::building::Reply::Pick { option: offering.value.clone(), anyway: false };
                }
                if offering.name.to_lowercase().contains("javelin") {
                    let changes = wizard.consequences(&offering.value);
                    assert!(changes.iter().all(|change| change.label != "Armor class"), "{changes:?}");
                    has_seen_javelin = true;
                }
            }
        }
        window.perform(reply);
        window.perform(sheaf::document::building::Reply::Next);
    }
}
