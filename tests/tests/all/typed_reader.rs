//! The reader for numbers and dice that people type.

use proptest::prelude::*;
use sheaf_core::text::{dice_text, set_language};
use sheaf_core::typed::{Amount, Direction, NumberRule, Quantity, Unreadable, Wanted, read, read_dice, write_number};
use sheaf_engine::action::Roll;
use sheaf_engine::dice::{DiceSource, Die, Faces};
use sheaf_engine::model::{Bounds, Source, SourceKind};

fn number(language: &str, text: &str) -> Result<f64, Unreadable> {
    set_language(Some(language));
    match read(text)?.without_words()?.quantity {
        Quantity::Number(number) => Ok(number),
        Quantity::Dice(_) => Err(Unreadable::NeedsThrowing),
    }
}

fn total(text: &str, faces: &[i64]) -> f64 {
    let mut faces: Faces = faces.iter().copied().collect();
    Roll::throw(&read_dice(text).unwrap(), &mut faces, &Source::new(SourceKind::App, &"".into())).unwrap().total.0
}

#[test]
fn arithmetic_is_worked_out() {
    let cases =
        [("12+7", 19.0), ("8/2", 4.0), ("137 − 12", 125.0), ("2+3*4", 14.0), ("(2+3)x4", 20.0), ("0.1+0.2", 0.3)];
    for (text, expected) in cases {
        assert_eq!(number("en", text), Ok(expected), "{text}");
    }
    assert_eq!(number("en", "12+"), Err(Unreadable::Unfinished));
    assert_eq!(number("en", "1/0"), Err(Unreadable::DivisionByZero));
    assert_eq!(number("en", "12 7"), Err(Unreadable::Unexpected("7".into())));
    assert_eq!(number("en", "99999999*99999999"), Err(Unreadable::TooLarge));
}

#[test]
fn separators_follow_the_language_where_the_digits_leave_a_doubt() {
    let cases = [
        ("en", "1,000", 1000.0),
        ("de", "1,000", 1.0),
        ("de", "1.000", 1000.0),
        ("en", "1.000", 1.0),
        ("fr", "1 000,5", 1000.5),
        ("en", "1,5", 1.5),
        ("de", "1.5", 1.5),
        ("de", "1,234.5", 1234.5),
    ];
    for (language, text, expected) in cases {
        assert_eq!(number(language, text), Ok(expected), "{text} in {language}");
    }
    assert_eq!(number("fr", "1.000"), Err(Unreadable::UnclearSeparator("1.000".into())));
    assert_eq!(number("en", "1,2,3"), Err(Unreadable::UnclearSeparator("1,2,3".into())));
}

#[test]
fn dice_are_read_in_their_common_spellings() {
    let cases = [("d10", "1d10"), ("1W20", "1d20"), ("2D6 + 3", "2d6+3"), ("4d6k3", "4d6kh3"), ("4df", "4dF")];
    for (text, expected) in cases {
        assert_eq!(dice_text(&read_dice(text).unwrap()), expected);
    }
    assert_eq!(total("5d10>7", &[7, 8, 1, 10, 3]), 2.0);
    assert_eq!(total("d%", &[73]), 73.0);
    assert_eq!(read_dice("1d6*1d6"), Err(Unreadable::UnsupportedProduct));
    assert_eq!(read_dice("99999d6"), Err(Unreadable::TooManyDice));
}

#[test]
fn multiplying_dice_multiplies_their_result() {
    assert_eq!(total("1d6*10", &[4]), 40.0);
    assert_eq!(total("(1d8+3)*2", &[5]), 16.0);
    assert_eq!(total("8d6/2", &[1, 2, 3, 4, 5, 6, 1, 1]), 11.0);
    assert_eq!(total("10-1d4*2", &[3]), 4.0);
}

#[test]
fn a_sign_changes_a_count_and_is_asked_about_where_the_number_can_be_negative() {
    set_language(Some("en"));
    let gold = NumberRule::count(137.0, None);
    for (text, expected) in [("-1", 136.0), ("+20", 157.0), ("137-12", 125.0), ("20", 20.0), ("/2", 68.0)] {
        assert_eq!(gold.read(text), Ok(Wanted::Number(expected)), "{text}");
    }
    assert_eq!(gold.read("-200"), Err(Unreadable::BelowMinimum { value: -63.0, min: 0.0 }));
    assert_eq!(gold.read("2.5"), Err(Unreadable::NotWhole));
    let debt = NumberRule::new(5.0, true, Bounds::default());
    assert_eq!(debt.read("-2"), Err(Unreadable::UnclearMinus("2".into())));
    assert_eq!([debt.read("-=2"), debt.read("=-2")], [Ok(Wanted::Number(3.0)), Ok(Wanted::Number(-2.0))]);
    assert_eq!(debt.signed().read("-2"), Ok(Wanted::Number(-2.0)));
}

#[test]
fn an_amount_has_a_direction_and_words() {
    let expected = Amount { direction: Some(Direction::Down), size: Quantity::Number(10.0), words: "fire".into() };
    assert_eq!(Amount::read("-7+3 Fire", true), Ok(expected));
}

#[test]
fn a_number_as_a_box_shows_it_reads_back_in_every_language() {
    let mut luck = sheaf_core::dice::RandomDice::seeded(1);
    for language in ["en", "de", "fr", "es"] {
        set_language(Some(language));
        for sides in [1_000, 1_000_000, 1_000_000_000].repeat(200) {
            let value = luck.face(Die::numbered(sides)).unwrap() as f64 / 1000.0;
            assert_eq!(read(&write_number(value)).unwrap().quantity, Quantity::Number(value), "{language}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn dice_that_are_understood_read_back_from_their_echo(text in "[0-9d+*/()kh! -]{1,10}") {
        match read_dice(&text) {
            Ok(dice) => prop_assert_eq!(read_dice(&dice_text(&dice)).map(|again| dice_text(&again)), Ok(dice_text(&dice))),
            Err(problem) => prop_assert!(!problem.to_string().is_empty()),
        }
    }
}
