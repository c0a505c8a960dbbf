//! What the fuzz targets ask of any text. Each panics on a fault.

use std::path::Path;

use sheaf_core::document::Document;
use sheaf_core::features::card_editor::character_of_cards;
use sheaf_core::features::roll::RollPreview;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::Note;
use sheaf_core::text::{Argument, escape_message, format_message};
use sheaf_core::typed::read_dice;
use sheaf_engine::action::Roll;
use sheaf_engine::dice::{DiceSource, Die};
use sheaf_engine::formula::{Bindings, Nothing, Place, Program, Type, check, parse};
use sheaf_engine::model::{Source, SourceKind};

/// A formula prints as text that reads back the same, and checks and evaluates without a panic.
pub fn formula(text: &str) {
    let Ok(tree) = parse(text) else { return };
    // Printing adds spaces and brackets, which can take a formula past a limit.
    match parse(&tree.to_string()) {
        Err(error) if error.code == sheaf_engine::ErrorCode::SafetyLimitExceeded => {}
        again => assert_eq!(again.as_ref(), Ok(&tree)),
    }
    let _: Result<Type, _> = check(&tree, &Place::default(), &Nothing);
    drop(Program::compile(tree, &Nothing).evaluate(&Nothing, &Bindings::default()).map(|value| value.to_literal()));
}

/// Goes through a die's faces in turn.
struct Cycle(i64);

impl DiceSource for Cycle {
    fn face(&mut self, die: Die) -> Option<i64> {
        self.0 += 1;
        Some(die.faces().start() + self.0 % (die.faces().end() - die.faces().start() + 1))
    }
}

/// Typed dice print as text that reads back the same, and roll and give their odds without a panic.
pub fn dice(text: &str) {
    let Ok(sum) = read_dice(text) else { return };
    assert_eq!(read_dice(&sum.to_string()).map(|again| again.to_string()), Ok(sum.to_string()));
    drop(Roll::throw(&sum, &mut Cycle(0), &Source::new(SourceKind::App, &"".into())));
    let Some(dice) = sum.into_plain() else { return };
    assert_eq!(sheaf_core::typed::read_plain_dice(&dice.to_string()).as_ref(), Ok(&dice));
    drop((dice.roll(&mut Cycle(0)), dice.extreme(true), dice.average(), dice.odds()));
}

/// A card survives a note, and its sheet and every roll's preview are made without a panic.
pub fn card(text: &str) {
    let note = Note::parse(text);
    assert_eq!(Note::parse(&note.to_text()).cards.len(), note.cards.len());
    thread_local!(static SHELF: PackRegistry = PackRegistry::new(Vec::new()));
    let file = character_of_cards(note.cards.into_iter().chain([text.into()]).collect(), "A");
    let document = SHELF.with(|registry| Document::of_file(Path::new("a.json"), file, registry));
    for roll in document.view().cards.iter().flat_map(|card| &card.rolls) {
        RollPreview::plain(&document, roll);
    }
}

/// A message formats without a panic, and any text, once escaped, reads as itself.
pub fn message(text: &str) {
    let argument = |name: &str| name.parse().map_or_else(|_| Argument::Text(name.into()), Argument::Number);
    for number in [0.0, 1.0, -2.5, 1e300] {
        format_message(text, "pl", &|_| Argument::Number(number));
    }
    drop(format_message(text, "en", &argument));
    assert_eq!(format_message(&escape_message(text), "en", &argument).as_deref(), Some(text));
}
