//! Dice as notation and in words.

use sheaf_engine::action::{Repeat, RollItem};
use sheaf_engine::dice::{Compare, DiceSum, Modifier, ModifierKind};
use sheaf_engine::model::Better;

use super::names::list;
use super::tr;

/// Dice as players write them: `1d20+1d4+7`.
pub fn dice_text(dice: &impl std::fmt::Display) -> String {
    dice.to_string().replace(' ', "")
}

/// Notation, then in words what it keeps or counts: "4d6kh3, keeping the highest 3".
pub fn dice_in_words(dice: &DiceSum) -> String {
    let meaning = |modifier: &Modifier| {
        let count = modifier.count.unwrap_or(1);
        let face = modifier.target.unwrap_or_default();
        Some(match (modifier.kind, modifier.compare) {
            (ModifierKind::KeepHighest, _) => tr!("dice-keeps-highest", count = count),
            (ModifierKind::KeepLowest, _) => tr!("dice-keeps-lowest", count = count),
            (ModifierKind::DropHighest, _) => tr!("dice-drops-highest", count = count),
            (ModifierKind::DropLowest, _) => tr!("dice-drops-lowest", count = count),
            (ModifierKind::CountSuccesses, Some(Compare::Greater)) => tr!("dice-counts-from", face = face + 1),
            (ModifierKind::CountSuccesses, Some(Compare::AtLeast)) => tr!("dice-counts-from", face = face),
            (ModifierKind::CountSuccesses, Some(Compare::Less)) => tr!("dice-counts-to", face = face - 1),
            (ModifierKind::CountSuccesses, Some(Compare::AtMost)) => tr!("dice-counts-to", face = face),
            _ => return None,
        })
    };
    let meanings = dice.terms().flat_map(|term| &term.modifiers).filter_map(meaning);
    list([dice_text(dice)].into_iter().chain(meanings))
}

/// Notation for the window. The dice show that they count from zero, and a lone die has none to be kept over.
pub fn shown_dice(notation: &str) -> String {
    let term = |term: &str| {
        let is_lone = term.starts_with("1d") && !term.contains('!');
        match term.split_once("kh1").or_else(|| term.split_once("kl1")) {
            Some((die, rest)) if is_lone && !rest.starts_with(|next: char| next.is_ascii_digit()) => {
                [die, rest].concat()
            }
            _ => term.into(),
        }
    };
    notation.replace('z', "").split_inclusive(['+', '-']).map(term).collect()
}

/// The items that are rolled again, or those that aren't.
fn sum_of(items: &[RollItem], repeat: &Repeat, are_repeated: bool) -> DiceSum {
    let mut wanted = Vec::new();
    for (position, item) in items.iter().enumerate() {
        if (repeat.items.is_empty() || repeat.items.contains(&position)) == are_repeated {
            wanted.push(item.clone());
        }
    }
    RollItem::sum(&wanted)
}

/// The part of a roll that is made several times over: "2d4, the highest of 2 rolls".
pub fn repeated_dice(items: &[RollItem], repeat: &Repeat) -> String {
    let dice = dice_in_words(&sum_of(items, repeat, true));
    match repeat.keep {
        Better::High => tr!("dice-repeat-high", dice = dice, times = repeat.times),
        Better::Low => tr!("dice-repeat-low", dice = dice, times = repeat.times),
    }
}

/// The dice that a roll asks for. Those that it makes several times over for one total say so.
pub fn roll_in_words(items: &[RollItem], repeat: Option<&Repeat>) -> String {
    let Some(repeat) = repeat else { return dice_in_words(&RollItem::sum(items)) };
    let repeated = repeated_dice(items, repeat);
    let rest = dice_in_words(&sum_of(items, repeat, false));
    match rest.strip_prefix('-') {
        _ if rest == "0" => repeated,
        Some(taken) => format!("({repeated}) − {taken}"),
        None => format!("({repeated}) + {rest}"),
    }
}
