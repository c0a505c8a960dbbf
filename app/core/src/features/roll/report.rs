//! A [`RollRecord`] in words.

use sheaf_engine::action::Outcome;
use sheaf_engine::layout::Extras;
use sheaf_engine::model::Destination;
use sheaf_engine::{Evaluation, Id, Literal};

use super::{ChangeRecord, RecordedRoll, RollRecord, Thrown, Unnamed};
use crate::document::{DocId, Documents};
use crate::features::table::TableRow;
use crate::store::LoggedRoll;
use crate::text::{Tense, Wording, list, readable, tr};

#[derive(Debug, Default)]
pub struct Report {
    pub title: String,
    pub rolls: Vec<Thrown>,
    /// The character that rolled, with its name.
    pub by: Option<(DocId, String)>,
    /// Who it was aimed at.
    pub against: Option<String>,
    pub result: Option<String>,
    /// What else the action says: its outcome's data, and what it would do to an absent target.
    pub facts: Vec<String>,
    /// What changed on the character, and on those linked to it.
    pub notices: Vec<String>,
    /// The copies that are waiting for the player to name them, each with what kind of thing it is.
    pub unnamed: Vec<(Unnamed, String)>,
    /// Why the changes could not be made.
    pub problem: Option<String>,
}

impl Report {
    /// `rolled_on` is the roller's sheet from before the roll's changes, which still names whatever they removed.
    pub fn new(record: &RollRecord, rolled_on: Option<&Evaluation>, documents: &Documents) -> Self {
        let roller = record.roller.as_ref().and_then(|who| documents.get(who.document));
        let Some(roller) = roller else {
            let rolls = record.rolls.iter().map(|recorded| Thrown::new(None, None, &recorded.roll)).collect();
            return Self { title: record.title.clone(), rolls, ..Self::default() };
        };
        let words = Wording::new(rolled_on.unwrap_or(roller.evaluation()));
        let mut report = Self::of_dice(record, &words, &roller.game().extras);
        report.by = record.roller.as_ref().map(|who| (who.document, who.name.clone()));
        report.against = against(record, &words, documents);
        if let Some((action, outcome)) = &record.ending {
            let is_a_band = |result: &&Id| record.rolls.iter().any(|own| own.roll.band.as_ref() == Some(result));
            let result = outcome.result.as_ref().filter(|result| !is_a_band(result));
            report.result = result.map(|result| words.result(action, result));
            report.facts = outcome_facts(record, action, outcome, &words);
        }
        for handoff in &record.unsent {
            report.facts.push(words.handoff(handoff));
        }
        for handed in &record.handed_off {
            report.facts.push(Self::new(handed, None, documents).in_one_line());
        }
        let (for_holders, for_others): (Vec<_>, Vec<_>) =
            record.undelivered.iter().partition(|proposal| proposal.to == Destination::Applied);
        for proposal in for_others {
            report.facts.push(format!("{}: {}", words.destination(&proposal.to), words.change(&proposal.change)));
        }
        if !for_holders.is_empty() {
            report.facts.push(tr!("applied-nobody", name = roller.name()));
        }
        report.notices = notices(&record.changes, Some(roller.id()), documents);
        for unnamed in &record.unnamed {
            report.unnamed.push((unnamed.clone(), words.name_of("types.", &unnamed.content_type)));
        }
        report
    }

    /// Only the dice, for a character that needn't be open.
    pub fn of_dice(record: &RollRecord, words: &Wording, extras: &Extras) -> Self {
        let thrown = |RecordedRoll { step, roll, amount }: &RecordedRoll| {
            let name = step.as_ref().and_then(|(action, step)| words.roll_name(action, step, amount.as_ref()));
            let tone = roll.band_set.as_ref().and_then(|set| extras.tones.get(set)?.get(roll.band.as_ref()?)).copied();
            Thrown { tone, ..Thrown::new(Some(words), name, roll) }
        };
        Self { title: record.title.clone(), rolls: record.rolls.iter().map(thrown).collect(), ..Self::default() }
    }

    /// "Goblin: Saving throw · 12 · Failure".
    fn in_one_line(&self) -> String {
        let mut parts = vec![self.title.clone()];
        // After a reroll, the later total is the one that the result goes by.
        let deciding = self.rolls.iter().rfind(|roll| roll.band.is_some()).or(self.rolls.first());
        parts.extend(deciding.map(Thrown::total_text));
        parts.extend(self.result.clone().or_else(|| self.rolls.last()?.band.clone()));
        parts.join(" · ")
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

/// Who a roll was aimed at. A lone target is named with the values that its role reads.
fn against(record: &RollRecord, words: &Wording, documents: &Documents) -> Option<String> {
    let (action, _) = record.ending.as_ref()?;
    let mut names = Vec::new();
    for (role, targets) in &record.targets {
        let declared = words.sheet().runnable_actions().iter().find(|offered| offered.listing.action == *action);
        let role = declared.and_then(|offered| offered.definition.participants.get(role));
        for target in targets {
            names.push(match (role, documents.get(target.document)) {
                (Some(role), Some(document)) if targets.len() == 1 => TableRow::of(document).against(role),
                _ => target.name.clone(),
            });
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(tr!("tray-against", names = list(names.into_iter())))
}

/// The data of an outcome that the dice don't already show.
fn outcome_facts(record: &RollRecord, action: &Id, outcome: &Outcome, words: &Wording) -> Vec<String> {
    let is_said = |key: &Id, value: &Literal| {
        // A small number may equal a die by chance and still be news, such as the quality that a roll gives.
        let names_a_roll =
            ["total", "value", "roll", "result", "highest"].iter().any(|word| key.to_lowercase().contains(word));
        let repeats = |RecordedRoll { roll, .. }: &RecordedRoll| {
            let is_equal = value.as_number() == Some(roll.total.0) || roll.band_value.as_ref() == Some(value);
            is_equal && (names_a_roll || roll.band_value.is_none())
        };
        matches!(value, Literal::Bool(_) | Literal::Other(_)) || record.rolls.iter().any(repeats)
    };
    // A pack that names any of an outcome's data means the rest for other actions to read.
    let name = |key: &Id| words.first(&words.action_keys(action), &format!("data.{key}.name"));
    let is_curated = outcome.data.keys().any(|key| name(key).is_some());
    let mut facts = Vec::new();
    for (key, value) in &outcome.data {
        let is_shown = if is_curated { name(key).is_some() } else { !is_said(key, value) };
        if is_shown {
            let label = name(key).unwrap_or_else(|| readable(key));
            facts.push(format!("{label}: {}", words.declared_value(&[], None, value)));
        }
    }
    facts
}

/// What a player would notice of some changes. Those of `own` come first, and the others name their characters.
pub(crate) fn notices(changes: &[ChangeRecord], own: Option<DocId>, documents: &Documents) -> Vec<String> {
    let mut in_order: Vec<&ChangeRecord> = changes.iter().collect();
    in_order.sort_by_key(|change| Some(change.who.document) != own);
    let mut notices = Vec::new();
    for ChangeRecord { who, differences, card_lines } in in_order {
        let Some(document) = documents.get(who.document) else { continue };
        let words = Wording::new(document.evaluation());
        let told = differences.iter().map(|difference| document.view().tell(&words, difference, Tense::After));
        for text in told.chain(card_lines.iter().cloned()) {
            notices.push(if Some(who.document) == own { text } else { format!("{}: {text}", who.name) });
        }
    }
    notices
}
