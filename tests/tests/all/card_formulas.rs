//! Card formulas, and changes to a card's text.

use proptest::prelude::*;
use sheaf_core::cards::source::{parse, put, rewritten};
use sheaf_core::cards::{Amount, Card, CardError, Formula, Landed, Names, SPELLINGS};
use sheaf_core::document::Document;
use sheaf_core::features::card_editor::character_of_cards;
use sheaf_core::packs::PackRegistry;
use sheaf_engine::Json;

use crate::properties::seeded;

/// Every name stands for its length.
struct Lengths;

impl Names for Lengths {
    fn amount(&self, name: &str) -> Result<Amount, CardError> {
        Ok((name.len() as f64).into())
    }
}

#[test]
fn formulas_follow_precedence_and_round_down_once() {
    for (text, dice) in [
        ("({{ninechars}} - 10) / 2", "-1"),
        ("1 / 2 + 1 / 2", "1"),
        ("2 + 3 * 4 - -1", "15"),
        ("10 - 2 - 3 + 12 / 3 / 2", "7"),
        ("floor(-1.5) + ceil(1.2) * 10 + round(2.5) * 100 + abs(-1000)", "1318"),
        ("MIN(4, 2, 9) + max(1, {{ab}})", "4"),
        ("3 + D8 - (1d4 - 1) + {{ab}}d6", "1d8 - 1d4 + 2d6 + 4"),
        ("4d6kh3 − 1", "4d6kh3 - 1"),
        ("1 / 49 * 49", "1"),
    ] {
        assert_eq!(Formula::new(text).dice(&Lengths).map(|dice| dice.to_string()).as_deref(), Ok(dice), "{text}");
    }
    let landed = Some(Landed { total: 12.0, natural: Some(1) });
    assert_eq!(
        Formula::condition("$total > 20 and 1 == 1 or $natural != 2 and 3 <= 3").holds(&Lengths, landed),
        Ok(true)
    );
}

#[test]
fn a_mistake_names_its_cause() {
    let deep = "(".repeat(40);
    let long = "1+".repeat(600);
    for (text, cause) in [
        ("1d20 + dex", "Write a value as {{dex}}"),
        ("1d20 +", "missing at the end"),
        ("(1 + 2", "a closing ) is missing"),
        ("{{dex", "a closing }} is missing"),
        ("2 * 1d6", "dice can only be added or subtracted"),
        ("floor(1d6)", "dice can only be added or subtracted"),
        ("floor(1, 2)", "floor needs one number"),
        ("1 / (2 - 2)", "divides by zero"),
        ("1d0", "isn’t a die"),
        ("99999d6", "dice"),
        ("1 < 2", "“< 2” doesn’t belong"),
        ("$total", "nothing is rolled"),
        ("99999999 * 99999999", "too large"),
        (&deep, "levels of brackets"),
        (&long, "longer than"),
    ] {
        let outcome = Formula::new(text).dice(&Lengths);
        assert!(outcome.as_ref().is_err_and(|problem| problem.to_string().contains(cause)), "{text}: {outcome:?}");
    }
    assert!(SPELLINGS.iter().all(|spelling| spelling.verb.spelling().key() == spelling.key()));
}

/// A formula with as few brackets as it needs, how tightly its top binds, and its value as a fraction.
fn arithmetic() -> impl Strategy<Value = (String, u8, (i128, i128))> {
    let leaf = prop_oneof![
        (0..30i128).prop_map(|number| (number.to_string(), 3, (number, 1))),
        "[a-z]{1,4}( [a-z]{1,4})?".prop_map(|name| (format!("{{{{ {name} }}}}"), 3, (name.len() as i128, 1))),
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), "[-+*/m]", " ?", inner).prop_map(
            |((left, binds_left, (a, b)), sign, gap, (right, binds_right, (c, d)))| {
                let (sign, binds, (top, bottom)) = match sign.as_str() {
                    "m" => {
                        return (format!("max({left},{gap}{right})"), 3, if a * d > c * b { (a, b) } else { (c, d) });
                    }
                    "*" => ("*", 2, (a * c, b * d)),
                    "/" if c != 0 => ("/", 2, (a * d, b * c)),
                    "-" => ("-", 1, (a * d - c * b, b * d)),
                    _ => ("+", 1, (a * d + c * b, b * d)),
                };
                let wrap = |text: String, is_needed: bool| if is_needed { format!("({text})") } else { text };
                let text =
                    format!("{}{gap}{sign}{gap}{}", wrap(left, binds_left < binds), wrap(right, binds_right <= binds));
                (text, binds, (top * bottom.signum(), bottom.abs()))
            },
        )
    })
}

const CARD: &str = "# Kept
name: Sack # this too
consumables:
  - name: Ünï
    max: 3
  - { name: 'B', max: 2 }
inventory:
  - name: \"Rope\"
    quantity: 1
    description: |
      Two
      lines
";

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn arithmetic_agrees_with_exact_fractions((text, _, (top, bottom)) in arithmetic()) {
        prop_assert_eq!(Formula::new(&text).number(&Lengths, None), Ok(top.div_euclid(bottom) as f64), "{}", text);
    }

    #[test]
    fn dice_read_back_as_they_are_written(terms in proptest::collection::vec("[-+] ?([1-9]d(4|6|20|100)|[0-9]{1,3})", 1..6)) {
        let dice = Formula::new(&terms.concat()).dice(&Lengths).unwrap();
        prop_assert_eq!(dice.terms.len(), terms.concat().matches('d').count());
        prop_assert_eq!(Formula::new(&dice.to_string()).dice(&Lengths), Ok(dice));
    }

    #[test]
    fn any_text_gives_a_result_or_a_message(text in r"([-+*/(){}$<>=!.,dD0-9 é−]|\{\{|\}\}|min|floor|and|\$total|\PC){0,24}") {
        let causes = [
            "is too large", "missing at the end", "doesn’t belong there", "isn’t dice or a function", "a closing", "isn’t a die",
            " needs ", "only be added or subtracted", "can’t have dice", "divides by zero", "nothing is rolled",
        ];
        let names_a_cause = |problem: &CardError| causes.iter().any(|cause| problem.to_string().contains(cause));
        match Formula::new(&text).dice(&Lengths) {
            Ok(dice) => prop_assert_eq!(Formula::new(&dice.to_string()).dice(&Lengths), Ok(dice)),
            Err(problem) => prop_assert!(names_a_cause(&problem), "{}", problem),
        }
        if let Err(problem) = Formula::condition(&text).holds(&Lengths, None) {
            prop_assert!(names_a_cause(&problem), "{}", problem);
        }
    }

    #[test]
    fn a_mangled_card_is_kept_as_it_is(at in 0..CARD.len(), cut in 0..12usize, text in r"[-:\[\]{}#&*'\n a1]{0,4}") {
        let letters: Vec<char> = CARD.chars().collect();
        let (before, after) = letters.split_at(at.min(letters.len()));
        let mangled: String = before.iter().copied().chain(text.chars()).chain(after.iter().skip(cut).copied()).collect();
        let card = Card::read(&mangled);
        prop_assert!(card.source == mangled && (card.data.is_object() || !card.problems.is_empty()));
    }

    #[test]
    fn a_changed_scalar_reads_back_and_keeps_the_comments(
        at in "/(name|type|consumables/[01]/(used|name)|inventory/0/(quantity|name|active))",
        value in prop_oneof![any::<i32>().prop_map(Json::from), any::<bool>().prop_map(Json::from), "\\PC{0,8}|true|1|null".prop_map(Json::from)],
    ) {
        let (old, mut new) = (parse(CARD).unwrap(), parse(CARD).unwrap());
        put(&mut new, &at, Some(value));
        let text = rewritten(CARD, &old, &new);
        prop_assert!(text.contains("# Kept") && text.contains("# this too"), "{}", text);
        prop_assert_eq!(parse(&text), Ok(new));
    }
}

#[test]
fn a_value_takes_each_modifier_of_its_categories_once_and_in_order() {
    let cards = [
        "modifiers: [{ name: Broad, value: 1, active: true, appliesTo: [' Saves', saves.wit] }]",
        "modifiers: [{ name: Near, value: 2, active: true, appliesTo: [save, saves.wit.fear] }]",
        "values: [{ name: Émoi, value: 10, categories: [luck, SAVES.Wit] }, { name: Twice, value: '2 * {{éMOI}}' }]",
        "modifiers: [{ name: Lucky, value: 4, active: true, appliesTo: [luck] }]",
    ];
    let file = character_of_cards(cards.map(String::from).into(), "Ann");
    let document = Document::of_file("ann.json".as_ref(), file, &PackRegistry::new(Vec::new()));
    let mut deck = document.deck().clone();
    assert_eq!(deck.bonuses(&deck.cards[2].values[0]), Ok(vec![("Broad", 1), ("Lucky", 4)]));
    assert_eq!(deck.amount("twice"), Ok(30.0.into()));
    deck.put(2, "/values/0/name", "Calm");
    assert_eq!(deck.amount("twice"), Err(CardError::NoValue { name: "éMOI".into() }));
    assert_eq!(document.deck().amount("twice"), Ok(30.0.into()));
}
