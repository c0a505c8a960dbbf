//! One roll that has landed, in words.

use sheaf_engine::action::{Included, Influence, Roll, RollItem};
use sheaf_engine::dice::{Die, Face, ModifierKind};
use sheaf_engine::layout::Tone;
use sheaf_engine::model::{Better, RollModifierKind, SourceKind};

use crate::text::{Wording, dice_text, list, plain_number, tr};

#[derive(Debug)]
pub struct Thrown {
    pub name: Option<String>,
    pub notation: String,
    pub dice: Vec<(Die, Face)>,
    pub total: f64,
    pub band: Option<String>,
    pub tone: Option<Tone>,
    /// "17 + Bless 3 + Dexterity 2".
    pub sum: String,
    pub natural: Option<i64>,
}

/// An item without its sign. The roll's own dice go by their faces, and anything else by its source.
fn itemized(words: Option<&Wording>, item: &RollItem, is_main: bool) -> String {
    let kept: Vec<i64> = item.faces.iter().filter(|face| face.face.kept).map(|face| face.face.value).collect();
    let is_plain_sum =
        kept.len() <= 12 && kept.iter().all(|&face| face >= 0) && kept.iter().sum::<i64>() as f64 == item.amount();
    let amount = if is_main && is_plain_sum && !kept.is_empty() {
        kept.iter().map(i64::to_string).collect::<Vec<_>>().join(" + ")
    } else {
        plain_number(item.amount().abs())
    };
    match words.filter(|_| !is_main && item.source.kind != SourceKind::Rules) {
        Some(words) => match words.source(&item.source) {
            // "Longsword +1 1" would read as eleven.
            name if name.ends_with(|last: char| last.is_ascii_digit()) => format!("{name} ({amount})"),
            name => format!("{name} {amount}"),
        },
        None => amount,
    }
}

/// The dice that count, then those of the rolls that weren't kept.
fn dice_of(roll: &Roll) -> Vec<(Die, Face)> {
    let faces = |item: &RollItem| {
        item.faces.iter().filter_map(|face| Some((item.dice.as_ref()?.die, face.face))).collect::<Vec<_>>()
    };
    let mut dice: Vec<(Die, Face)> = roll.items.iter().flat_map(faces).collect();
    let Some(repeat) = &roll.repeat else { return dice };
    for whole in roll.rolls.iter().filter(|whole| !whole.kept) {
        for (position, item) in whole.items.iter().enumerate() {
            if repeat.items.is_empty() || repeat.items.contains(&position) {
                dice.extend(faces(item).into_iter().map(|(die, face)| (die, Face { kept: false, ..face })));
            }
        }
    }
    dice
}

/// "9 counts as 11 (With an edge)", where a band set has made another total of it.
fn effective_total(words: &Wording, roll: &Roll) -> Option<String> {
    let text = tr!("roll-counts-as", rolled = plain_number(roll.bounded?.0), total = plain_number(roll.total.0));
    let mut causes: Vec<String> =
        roll.tallies.iter().flat_map(|tally| &tally.sources).map(|bound| words.source(&bound.source)).collect();
    causes.dedup();
    Some(if causes.is_empty() { text } else { format!("{text} ({})", list(causes.into_iter())) })
}

impl Thrown {
    pub(crate) fn new(words: Option<&Wording>, name: Option<String>, roll: &Roll) -> Self {
        let mut sum = String::new();
        for (position, item) in
            roll.items.iter().enumerate().filter(|(_, item)| item.dice.is_some() || item.amount() != 0.0)
        {
            sum += match (sum.is_empty(), item.amount() < 0.0) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " + ",
                (false, true) => " − ",
            };
            sum += &itemized(words, item, position == 0 && item.dice.is_some());
        }
        // Multiplying hides what the dice showed.
        for item in roll.items.iter().filter(|item| item.scale.is_some()) {
            let Some(term) = &item.dice else { continue };
            sum += &format!(" · {term}: {}", list(item.faces.iter().map(|face| face.face.value.to_string())));
        }
        let main = roll.items.first().and_then(|item| Some((item, item.dice.as_ref()?)));
        if let Some((item, term)) = main.filter(|(_, term)| term.count > 1) {
            let faces = item
                .faces
                .iter()
                .map(|face| face.face.value.to_string())
                .collect::<Vec<_>>()
                .join(&tr!("list-separator"));
            let keeps_one =
                |kind| term.modifier(kind).is_some_and(|modifier| modifier.count.unwrap_or(1) == 1) && term.count <= 12;
            if keeps_one(ModifierKind::KeepHighest) {
                sum.push_str(&format!(" · {}", tr!("highest-of", faces = &faces)));
            }
            if keeps_one(ModifierKind::KeepLowest) {
                sum.push_str(&format!(" · {}", tr!("lowest-of", faces = &faces)));
            }
        }
        if let Some(repeat) = roll.repeat.as_ref().filter(|_| !roll.rolls.is_empty()) {
            let totals = list(roll.rolls.iter().map(|whole| plain_number(whole.total.0)));
            let kept = match repeat.keep {
                Better::High => tr!("highest-of", faces = totals),
                Better::Low => tr!("lowest-of", faces = totals),
            };
            sum += &format!(" · {kept}");
        }
        if let Some(words) = words {
            // The faces show that a pool grew or shrank, but not why.
            let sizes_the_pool =
                |own: &&Included| matches!(own.what, Influence::Modifies(RollModifierKind::PoolDice, _));
            sum.extend(
                roll.included
                    .iter()
                    .filter(sizes_the_pool)
                    .map(|own| format!(" · {} {}", words.includer(own), words.influence(own))),
            );
            sum.extend(
                roll.bounds
                    .iter()
                    .map(|bound| format!(" · {} = {}", words.source(&bound.source), plain_number(bound.value.0))),
            );
            if let Some(effective) = effective_total(words, roll) {
                sum += &format!(" · {effective}");
            }
        }
        // A band that holds whatever is rolled, and is the only one of its kind so far, says nothing.
        let is_foregone = roll.summary.bands.len() == 1
            && words.zip(roll.band_set.as_ref()).is_some_and(|(words, set)| {
                words.rules().bands.get(set).and_then(|set| set.bands.first()).map(|band| &band.id)
                    == roll.band.as_ref()
            });
        Self {
            name,
            notation: dice_text(&RollItem::sum(&roll.items)),
            dice: dice_of(roll),
            total: roll.total.0,
            band: words
                .filter(|_| !is_foregone)
                .and_then(|words| Some(words.band(roll.band_set.as_ref()?, roll.band.as_ref()?))),
            tone: None,
            sum,
            natural: roll.natural(),
        }
    }

    pub fn total_text(&self) -> String {
        plain_number(self.total)
    }

    /// "Natural 20" or "Natural 1".
    pub fn natural_text(&self) -> Option<String> {
        let text = self.natural.filter(|face| [1, 20].contains(face)).map(|face| tr!("natural", face = face));
        text.filter(|text| Some(text) != self.band.as_ref())
    }
}
