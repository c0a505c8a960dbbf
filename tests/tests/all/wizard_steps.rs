//! Each kind of step through the real UI, on a start that no built-in pack has.

use egui::Key;
use sheaf_core::features::wizard::{Page, Wizard};
use sheaf_core::store::{CharacterFile, Place};
use sheaf_test_support::{Schemas, or_skip, project};

use crate::window::Window;

fn heading(window: &Window) -> &str {
    &Wizard::of(window.document()).unwrap().heading
}

fn totals(window: &Window) -> Vec<f64> {
    let Page::Dice(lines) = &Wizard::of(window.document()).unwrap().page else { panic!("{}", window.words()) };
    lines.iter().flat_map(|line| &line.roll).map(|roll| roll.total).collect()
}

fn picks(window: &Window, choice: &str) -> Vec<String> {
    let choices = window.document().evaluation().choices().into_iter().filter(|own| own.id == choice);
    choices
        .flat_map(|choice| choice.picks)
        .map(|pick| pick.to_string().replace("lantern-apprentices:lessons.", ""))
        .collect()
}

fn at_the_dice() -> Window {
    let mut window = Window::creating("Lantern");
    window.sees("This game has no guided start.");
    window.click_each(&["Apprentices", "Guided"]);
    window.type_in("Name", "Pip");
    window.click("Next");
    window
}

/// With Nerve 1 and Craft 1, and Lore 2.
fn at_the_lessons() -> Window {
    let mut window = at_the_dice();
    window.click_each(&[
        "Roll them all",
        "Next",
        "Increase Nerve",
        "Increase Craft",
        "Increase Sea lore",
        "Increase Sea lore",
        "Next",
    ]);
    window.click_each(&["Boathook", "Next", "Hermit", "Next", "Next"]);
    assert_eq!(heading(&window), "Lessons");
    window
}

#[test]
fn dice_are_rolled_or_typed_and_going_back_keeps_them() {
    let mut window = at_the_dice();
    assert!(!window.has("Next"));
    window.type_in("d6, die 1", "7");
    window.sees("A d6 shows 1 to 6.");
    window.type_in("d6, die 1", "6");
    window.type_in("d6, die 2", "5");
    window.press(Key::Enter);
    window.click("Roll Gulls counted");
    let rolled = totals(&window);
    assert_eq!((rolled.len(), rolled[0]), (2, 11.0));
    window.click_each(&["Next", "Previous", "Previous", "Next"]);
    assert_eq!(totals(&window), rolled);
    window.click_each(&["Type your own dice for Gulls counted", "Roll Gulls counted"]);
    assert_eq!(totals(&window), rolled);
    window.click_each(&["Pick the rest for me", "Create character"]);
    assert_eq!([window.value("keeper.years"), window.value("gulls")], [11.0, rolled[1]].map(|total| total.to_string()));
    assert_eq!(window.value("keeper.name"), "Pip");
    window.is_finished();
}

#[test]
fn a_budget_counts_costs_and_limits() {
    let mut window = at_the_dice();
    window.click_each(&["Roll them all", "Next", "Increase Nerve", "Increase Nerve"]);
    window.sees("2 of 4 left to spend");
    window.sees("the next costs 2");
    assert!(!window.has("Next"));
    window.click("Increase Craft");
    assert!(!window.has("Increase Nerve"));
    window.click_each(&["Decrease Craft", "Increase Nerve"]);
    window.sees("0 of 4 left to spend");
    assert!(window.has("Next") && !window.has("Increase Sea lore"));
}

#[test]
fn repeated_nested_slotted_and_optional_choices_are_all_asked() {
    let mut window = at_the_lessons();
    window.click_each(&["Step: Kit", "Boathook", "Prism", "Remove Boathook", "Next", "Next", "Next"]);
    window.click("Knots");
    window.sees("1 of 2 picked");
    window.sees("Nothing that you tie comes loose.");
    window.sees("Craft Fair (+1) → Good (+2)");
    assert!(!window.has("Next"));
    window.click_each(&["Tides", "Next", "West sea", "Next", "2", "Next"]);
    assert_eq!(heading(&window), "Watch on night 2");
    window.sees("Already picked under Watch on night 1");
    window.click_each(&["2", "3", "Next", "Gull", "Next"]);
    window.sees("Boathook, Prism");
    window.click("Create character");
    window.is_finished();
    let all = ["lessons", "sea", "watch-1", "watch-2", "pet"].map(|choice| picks(&window, choice).join(" "));
    assert_eq!(all, ["knots tides", "west", "2", "3", "gull"]);
    assert_eq!(window.document().file().character.inventory.len(), 2);
}

#[test]
fn an_earlier_change_keeps_the_later_answers_that_still_fit() {
    let mut window = at_the_lessons();
    window.click_each(&["Stars", "Knots", "Next", "Dog star", "Next", "3", "Next"]);
    window.click_each(&["Step: Aptitudes", "Decrease Sea lore", "Increase Nerve", "Next", "Next", "Next", "Next"]);
    window.sees("1 of 2 picked");
    window.sees("Needs: Lore 2");
    window.click_each(&["Signals", "Next"]);
    assert_eq!(heading(&window), "Watch on night 1");
    window.sees("1 of 1 picked");
    window.click_each(&["Pick the rest for me", "Create character"]);
    assert_eq!([picks(&window, "lessons").join(" "), picks(&window, "watch-1").join(" ")], ["knots signals", "3"]);
}

#[test]
fn an_option_is_picked_anyway_and_the_character_finished_anyway() {
    let mut window = at_the_lessons();
    window.click_each(&[
        "Step: Aptitudes",
        "Decrease Sea lore",
        "Increase Nerve",
        "Next",
        "Next",
        "Next",
        "Next",
        "Stars",
    ]);
    window.sees("0 of 2 picked");
    window.click_each(&["Pick Stars anyway", "Knots", "Next", "1", "Next", "2", "Next"]);
    assert_eq!(heading(&window), "Which star?");
    window.click_each(&["Next", "Next"]);
    window.sees("Stars needs: Lore 2");
    window.click_each(&["Choose… (Which star?: pick at least 1)", "Pole star", "Step: Review", "Finish anyway"]);
    assert_eq!([picks(&window, "lessons").join(" "), picks(&window, "star").join(" ")], ["knots stars", "pole"]);
    assert_eq!(picks(&window, "sea"), [""; 0]);
    assert_eq!(window.document().file().character.creating, None);
    window.sees("Stars needs: Lore 2");
}

#[test]
fn what_no_step_asks_for_is_put_right_on_the_sheet_with_nothing_lost() {
    let mut window = at_the_lessons();
    window.click("Step: Basics");
    window.type_in("First motto", " ");
    window.press(Key::Backspace);
    window.click_each(&["Pick the rest for me", "Go to Motto (A keeper needs a motto)"]);
    assert_eq!(
        (window.document().file().character.creating, window.value("aptitudes.lore").as_str()),
        (Some(true), "2")
    );
    window.type_in("Motto", "Trim the wick");
    window.click("Finish creating");
    window.is_finished();
}

#[test]
fn closing_half_way_resumes_at_the_same_step() {
    let mut window = at_the_lessons();
    window.click("Knots");
    window.harness.run_steps(60);
    let saved = CharacterFile::read(window.document().path().unwrap()).unwrap().0;
    let mut window = window.restart();
    assert_eq!(heading(&window), "Lessons");
    window.sees("1 of 2 picked");
    window.click_each(&["Finish later", "Continue", "Discard"]);
    assert!(window.workspace().listed().is_empty());
    window.click("Undo that");
    assert_eq!(heading(&window), "Lessons");
    or_skip!(Schemas::load()).check("character.schema.json", &saved.to_json());
}

#[test]
fn a_wizard_saved_by_a_release_resumes() {
    let window = Window::with_copy_of(&project("tests/fixtures/released/0.1/half-built.json"));
    assert!(matches!(Wizard::of(window.document()).unwrap().place(), Place::Choice(_)));
    for answer in ["Lessons", "1 of 2 picked", "Pip", "Boathook", "Hermit"] {
        window.sees(answer);
    }
}
