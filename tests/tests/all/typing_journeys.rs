//! Typing numbers and dice in the real UI.

use egui::Key;

use crate::window::Window;

const AMOUNT: &str = "Amount for Hit points";

#[test]
fn the_damage_box_reads_sums_dice_and_kinds_and_says_so_first() {
    let mut window = Window::playing("Dagna", &[3, 4]);
    window.type_in(AMOUNT, "12+7");
    window.sees("Enter: Damage 19");
    window.click("Roll Damage");
    assert_eq!([window.value("hp.current"), window.text_of(AMOUNT)], ["22", ""]);
    window.enter(AMOUNT, "8/2");
    assert_eq!(window.value("hp.current"), "18");
    window.type_in(AMOUNT, "2d6");
    window.click("Roll Heal");
    assert_eq!(window.value("hp.current"), "25");
    assert!(window.logged().contains(&"Heal (2d6) = 7".into()), "{:?}", window.logged());
    window.type_in(AMOUNT, "10 poi");
    window.sees("Enter: Damage (poison) 10");
    window.press(Key::Enter);
    assert_eq!(window.value("hp.current"), "20", "a dwarf resists poison");
    window.enter(AMOUNT, "+1,000");
    assert_eq!(window.value("hp.current"), "54");
}

#[test]
fn what_cannot_be_read_stays_in_the_box_with_the_reason() {
    let mut window = Window::playing("Dagna", &[]);
    let before = window.document().file().clone();
    window.enter(AMOUNT, "10 fyre");
    window.sees("“fyre” is none of these");
    window.type_in(AMOUNT, "12+");
    window.click("Roll Damage");
    window.sees("A number or a closing bracket is missing");
    window.enter("Quantity of Arrows", "-20");
    window.sees("That comes to −2, and the least is 0.");
    assert_eq!([window.text_of(AMOUNT), window.text_of("Quantity of Arrows")], ["12+", "-20"]);
    window.press(Key::Escape);
    assert_eq!(window.text_of("Quantity of Arrows"), "18");
    assert_eq!(window.document().file(), &before);
}

#[test]
fn gold_and_experience_are_changed_by_a_signed_amount() {
    let mut window = Window::playing("Dagna", &[4]);
    window.click_each(&["Add a card", "Purse"]);
    for (text, expected) in [("-1", "136"), ("+20", "157"), ("137-12", "125"), ("+1d6*10", "177")] {
        window.enter("Gold", "137");
        window.enter("Gold", text);
        assert_eq!(window.text_of("Gold"), expected, "{text}");
    }
    let experience: i64 = window.value("xp.current").parse().unwrap();
    window.type_in("Experience", "+450");
    window.sees(&format!("{experience} → {}", experience + 450));
    window.press(Key::Enter);
    assert_eq!(window.value("xp.current"), (experience + 450).to_string());
}

#[test]
fn leaving_a_box_throws_no_dice() {
    let mut window = Window::playing("Dagna", &[]);
    window.type_in("Quantity of Arrows", "+2d4");
    window.press(Key::Tab);
    window.sees("Not entered yet");
    assert_eq!((window.text_of("Quantity of Arrows"), window.logged()), ("+2d4".into(), Vec::new()));
}

#[test]
fn the_dice_box_and_a_modifier_multiply_the_result() {
    let mut window = Window::playing("Dagna", &[4, 10, 5]);
    window.type_in("Roll anything", "1W6*10");
    window.sees("Enter rolls 1d6*10");
    window.press(Key::Enter);
    window.focus("Arcana 0");
    window.enter("Modifier", "(1d8+3)*");
    window.sees("A number or a closing bracket is missing");
    window.enter("Modifier", "(1d8+3)*2");
    assert_eq!(window.logged(), ["1d6*10 = 40", "Arcana = 26"]);
}

#[test]
fn a_modifier_on_the_command_line_multiplies_the_result() {
    let file = crate::support::project("assets/samples/dagna-flintmere.yaml");
    let arguments = ["roll", crate::support::arg(&file), "initiative", "--json", "--faces", "10,4"];
    let total = |modifier: &str| {
        let ran = sheaf_tests::sheaf(&[&arguments[..], &["--modifier", modifier]].concat(), "");
        let reply: serde_json::Value = serde_json::from_str(&ran.output).unwrap_or_else(|_| panic!("{ran:?}"));
        reply["rolls"][0]["total"].as_i64().unwrap_or_else(|| panic!("{reply}"))
    };
    assert_eq!(total("1d6*10") - total("1d6"), 36);
}

#[test]
fn a_modifier_on_a_pool_is_more_dice() {
    for modifier in ["2", "2d6", "+2d"] {
        let mut window = Window::playing("Wren", &[1, 1, 6, 1, 1]);
        window.focus("Roll Survey");
        window.type_in("Modifier", modifier);
        window.sees("+2 to the number of dice");
        window.press(Key::Enter);
        assert_eq!(window.workspace().tray().report.as_ref().unwrap().rolls[0].total, 6.0, "{modifier}");
    }
}

#[test]
fn a_modifier_on_a_pool_that_counts_sixes_is_not_added_to_the_successes() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, character) = (folder.path().join("t.json"), folder.path().join("me.json"));
    let body = "rules: { actions: { try: { steps: [{ id: pool, kind: roll, parts: [{ dice: \"3d6cs>=6\" }] }] } } }";
    crate::support::write(&pack, crate::support::release("t", &[], body).to_string());
    crate::support::write(&character, r#"{"specVersion":"0.1.0","id":"me","packs":[{"id":"t","version":"0.1.0"}]}"#);
    for (modifier, faces, successes) in [("2", "6,1,1,6,5", 2), ("1d6", "6,1,1,5", 1)] {
        let (pack, character) = (crate::support::arg(&pack), crate::support::arg(&character));
        let arguments = ["--pack", pack, "roll", character, "try", "--json", "--faces", faces, "--modifier", modifier];
        let ran = sheaf_tests::sheaf(&arguments, "");
        let reply: serde_json::Value = serde_json::from_str(&ran.output).unwrap_or_else(|_| panic!("{ran:?}"));
        assert_eq!(reply["rolls"][0]["total"], successes, "{reply}");
    }
}

#[test]
fn a_parameter_takes_dice_without_their_count() {
    let mut window = Window::playing("Skarn", &[1, 7, 1, 1]);
    window.focus("Roll Defend");
    window.enter("Attacker's damage", "d10");
    assert!(window.workspace().tray().log.rolls.iter().any(|roll| roll.total == "7"), "{}", window.words());
}

#[test]
fn the_tables_box_takes_dice_and_a_kind_of_damage() {
    let mut window = Window::at_table(&[], &[2, 3]);
    window.add_monsters("Dretch", 1);
    window.click("Done");
    let name = "Change Hit points of Dretch";
    window.enter(name, "10 fire");
    assert_eq!(window.values(["Dretch"], "hp.current"), [13], "it resists fire");
    window.enter(name, "2d6");
    window.enter(name, "+1");
    assert_eq!(window.values(["Dretch"], "hp.current"), [9]);
    window.enter(name, "lots");
    assert_eq!(window.text_of(name), "lots");
    window.enter("Turn order of Dretch", "14+2");
    assert_eq!(window.text_of("Turn order of Dretch"), "16");
}

#[test]
fn the_words_of_a_right_to_left_name_are_drawn_from_the_right() {
    let mut window = Window::playing("Dagna", &[]);
    // The test's window has no system fonts, and a box in a letter's place is put in order as the letter would be.
    window.harness.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    window.perform(sheaf::document::Edit::Rename("אבג דהו 2".into()));
    let mut drawn = 0;
    for clipped in &window.harness.output().shapes {
        let egui::Shape::Text(text) = &clipped.shape else { continue };
        if text.galley.text() == "אבג דהו 2" {
            let glyphs = &text.galley.rows[0].glyphs;
            let left_of = |letter| glyphs.iter().find(|glyph| glyph.chr == letter).unwrap().pos.x;
            assert!(left_of('2') < left_of('ד') && left_of('ד') < left_of('א'));
            drawn += 1;
        }
    }
    assert!(drawn >= 2, "the header and the library both show it");
}
