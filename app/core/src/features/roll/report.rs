//! A run in words: the dice that landed, what it is asking, and how it ended.

use sheaf_engine::action::{Finished, Included, Influence, LogEntry, Need, NeedKind, Roll, RollItem};
use sheaf_engine::dice::{Die, Face, ModifierKind};
use sheaf_engine::layout::{Extras, Tone};
use sheaf_engine::model::{RollModifierKind, SourceKind};
use sheaf_engine::{Evaluation, Id, Literal};

use super::FormField;
use crate::features::wizard::{Share, Sharing};
use crate::store::LoggedRoll;
use crate::text::{Wording, dice_text, list, plain_number, readable, tr};

#[derive(Debug, Default)]
pub struct Report {
    pub title: String,
    pub rolls: Vec<Thrown>,
    /// The name of the character that rolled.
    pub by: Option<String>,
    /// Who it was aimed at.
    pub against: Option<String>,
    pub result: Option<String>,
    /// What else the action says: its outcome's data, and what it would do to an absent target.
    pub facts: Vec<String>,
    /// What changed on the character.
    pub notices: Vec<String>,
    /// Copies that it added which are waiting for the player to name them: each with its state key and its item's name.
    pub unnamed: Vec<(Id, Id, String)>,
    /// Why the changes could not be made.
    pub problem: Option<String>,
}

/// One roll that has landed.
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

/// What a paused run wants from the player.
#[derive(Debug)]
pub enum Asking {
    Faces {
        prompt: String,
        dice: Vec<Die>,
    },
    Choice {
        prompt: String,
        options: Vec<(Id, String)>,
        recommended: Option<Id>,
    },
    Amounts {
        prompt: String,
        shares: Vec<Share>,
        sharing: Sharing,
    },
    /// The situational choices of a participant who is about to roll.
    Switches {
        prompt: String,
        fields: Vec<FormField>,
        button: String,
    },
}

/// An item without its sign. The roll's own dice go by their faces, and anything else by its source.
fn itemized(words: Option<&Wording>, item: &RollItem, is_main: bool) -> String {
    let kept: Vec<i64> = item.faces.iter().filter(|face| face.face.kept).map(|face| face.face.value).collect();
    let is_plain_sum =
        kept.len() <= 12 && kept.iter().all(|&face| face >= 0) && kept.iter().sum::<i64>() as f64 == item.amount();
    let amount = match is_main && is_plain_sum && !kept.is_empty() {
        true => kept.iter().map(i64::to_string).collect::<Vec<_>>().join(" + "),
        false => plain_number(item.amount().abs()),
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
        }
        let faces = |item: &RollItem| {
            item.faces.iter().filter_map(|face| Some((item.dice.as_ref()?.die, face.face))).collect::<Vec<_>>()
        };
        // A band that holds whatever is rolled, and is the only one of its kind so far, says nothing.
        let is_foregone = roll.summary.bands.len() == 1
            && words.zip(roll.band_set.as_ref()).is_some_and(|(words, set)| {
                words.rules().bands.get(set).and_then(|set| set.bands.first()).map(|band| &band.id)
                    == roll.band.as_ref()
            });
        Self {
            name,
            notation: dice_text(&RollItem::sum(&roll.items)),
            dice: roll.items.iter().flat_map(faces).collect(),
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

impl Report {
    pub fn of_log(words: &Wording, extras: &Extras, title: &str, log: &[LogEntry]) -> Self {
        let thrown = |entry: &LogEntry| {
            let name = words.step_text(&entry.action, &entry.step, "name");
            let roll = entry.roll()?;
            let tone = roll.band_set.as_ref().and_then(|set| extras.tones.get(set)?.get(roll.band.as_ref()?)).copied();
            Some(Thrown { tone, ..Thrown::new(Some(words), name, roll) })
        };
        Self { title: title.into(), rolls: log.iter().filter_map(thrown).collect(), ..Self::default() }
    }

    pub fn of_finished(words: &Wording, extras: &Extras, title: &str, action: &Id, finished: &Finished) -> Self {
        let mut report = Self::of_log(words, extras, title, &finished.log);
        let is_a_band = |result: &&Id| {
            finished.log.iter().filter_map(LogEntry::roll).any(|roll| roll.band.as_ref() == Some(result))
        };
        report.result = finished
            .outcome
            .result
            .as_ref()
            .filter(|result| !is_a_band(result))
            .map(|result| words.result(action, result));
        let is_said = |key: &Id, value: &Literal| {
            let mut rolls = finished.log.iter().filter_map(LogEntry::roll);
            matches!(value, Literal::Bool(_) | Literal::Other(_))
                || rolls.any(|roll| {
                    // A small number may equal a die by chance and still be news, such as the quality that a roll gives.
                    let repeats = ["total", "value", "roll", "result", "highest"]
                        .iter()
                        .any(|word| key.to_lowercase().contains(word))
                        || roll.band_value.is_none();
                    repeats && (value.as_number() == Some(roll.total.0) || roll.band_value.as_ref() == Some(value))
                })
        };
        // A pack that names any of an outcome's data means the rest for other actions to read.
        let name = |key: &Id| words.first(&words.action_keys(action), &format!("data.{key}.name"));
        let is_curated = finished.outcome.data.keys().any(|key| name(key).is_some());
        let data = finished
            .outcome
            .data
            .iter()
            .filter(|(key, value)| if is_curated { name(key).is_some() } else { !is_said(key, value) });
        report.facts.extend(data.map(|(key, value)| {
            format!("{}: {}", name(key).unwrap_or_else(|| readable(key)), words.declared_value(&[], None, value))
        }));
        report.facts.extend(finished.unsent.iter().map(|handoff| words.handoff(handoff)));
        report
    }

    /// What a roll is called: the first by the action, the rest by their steps.
    pub fn name_of(&self, position: usize) -> &str {
        self.rolls[position].name.as_deref().filter(|_| position > 0).unwrap_or(&self.title)
    }

    /// A line for each roll, or one for what it did if it has none.
    pub(crate) fn logged(&self, who: Option<&str>) -> Vec<LoggedRoll> {
        let entry = |title: String, parts: Vec<Option<String>>| LoggedRoll {
            title,
            detail: who
                .map(String::from)
                .into_iter()
                .chain(parts.into_iter().flatten())
                .collect::<Vec<_>>()
                .join(" · "),
            ..LoggedRoll::default()
        };
        if self.rolls.is_empty() {
            return vec![entry(
                self.title.clone(),
                self.notices.iter().cloned().map(Some).chain([self.result.clone()]).collect(),
            )];
        }
        let roll = |(position, roll): (usize, &Thrown)| {
            let name = self.name_of(position);
            let title = if name == self.title { name.into() } else { format!("{name} · {}", self.title) };
            let parts = vec![roll.band.clone(), roll.natural_text(), Some(roll.sum.clone())];
            LoggedRoll { total: roll.total_text(), natural: roll.natural, ..entry(title, parts) }
        };
        self.rolls.iter().enumerate().map(roll).collect()
    }
}

impl Asking {
    pub(super) fn prompt_mut(&mut self) -> &mut String {
        match self {
            Self::Faces { prompt, .. }
            | Self::Choice { prompt, .. }
            | Self::Amounts { prompt, .. }
            | Self::Switches { prompt, .. } => prompt,
        }
    }

    /// `None` for a handoff, which isn't the player's to answer.
    pub fn new(sheet: &Evaluation, need: &Need) -> Option<Self> {
        let words = Wording::new(sheet);
        let text = |part| words.step_text(&need.action, &need.step, part);
        Some(match &need.kind {
            NeedKind::Dice(wanted) => Self::Faces {
                prompt: text("name").unwrap_or_else(|| words.action(&need.action)),
                dice: wanted.each_die().collect(),
            },
            NeedKind::Choice(choice) => {
                let pending = choice.choice.as_ref().and_then(|asked| sheet.choice(&asked.path));
                let name = |option: &Id| match pending.as_ref().filter(|_| !option.starts_with('#')) {
                    Some(pending) => words.option(pending, &option.into()),
                    None => words.step_option(&need.action, option),
                };
                let prompt = pending.as_ref().map(|pending| words.choice(pending)).or_else(|| text("prompt"));
                Self::Choice {
                    prompt: prompt.unwrap_or_else(|| tr!("choose-one")),
                    options: choice.options.iter().map(|option| (option.clone(), name(option))).collect(),
                    recommended: choice.recommended.clone(),
                }
            }
            NeedKind::Allocate { allocate } => {
                let sharing = Sharing::new(allocate, &allocate.recommended.clone().unwrap_or_default());
                Self::Amounts {
                    prompt: text("prompt").unwrap_or_else(|| tr!("allocate")),
                    shares: sharing.shares(&words),
                    sharing,
                }
            }
            _ => return None,
        })
    }
}
