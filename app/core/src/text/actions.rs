//! Words for actions: what they ask, what counts on their rolls, and what comes of them.

use sheaf_engine::action::{DONE, Handoff, Included, Influence, Refusal};
use sheaf_engine::dice::{Compare, DiceSum, Modifier, ModifierKind};
use sheaf_engine::layout::TextKey;
use sheaf_engine::model::{
    Action, Adjust, Change, Format, Op, RollModifierKind, SourceKind, Step, StepKind, ValueDecl, ValueType,
};
use sheaf_engine::{Difference, Id, Literal};

use super::names::list;
use super::wording::readable_end;
use super::{Wording, format_number, readable, tr, translate};

/// Whether something is about to happen or has happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Before,
    After,
}

impl Tense {
    /// What messages select on.
    pub fn key(self) -> &'static str {
        if self == Self::Before { "before" } else { "after" }
    }
}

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

fn signed(number: f64) -> String {
    format_number(number, &Format::Signed)
}

impl Wording<'_> {
    fn definition(&self, action: &Id) -> Option<&Action> {
        let offered = self.sheet.actions().iter().find(|offered| offered.listing.action == *action);
        offered.map(|offered| &*offered.definition).or(self.rules().actions.get(action).map(|action| &**action))
    }

    fn keys_under(&self, action: &Id, part: &str) -> Vec<TextKey> {
        self.action_keys(action).iter().map(|root| root.join(part)).collect()
    }

    /// The text at a key that an action names in place of the usual one.
    fn own_key(&self, action: &Id, key: Option<&Id>) -> Option<String> {
        self.text(&TextKey::new(&self.definition(action)?.pack, key?.as_str()))
    }

    pub fn param_keys(&self, action: &Id, name: &Id) -> Vec<TextKey> {
        self.keys_under(action, &format!("params.{name}"))
    }

    pub fn param(&self, action: &Id, name: &Id) -> String {
        let label = self.definition(action).and_then(|action| action.params.get(name)?.label.as_ref());
        self.own_key(action, label)
            .or_else(|| self.first(&self.param_keys(action, name), "name"))
            .unwrap_or_else(|| readable(name))
    }

    /// A value of something declared, whose text is under these roots.
    pub fn declared_value(&self, roots: &[TextKey], decl: Option<&ValueDecl>, value: &Literal) -> String {
        let is_free_text = decl.is_some_and(|decl| matches!(decl.kind, ValueType::String | ValueType::Dice));
        self.first(roots, &format!("values.{value}.name")).unwrap_or_else(|| match (value, value.as_id()) {
            (Literal::Bool(true), _) => tr!("yes"),
            (Literal::Bool(false), _) => tr!("no"),
            (Literal::List(members), _) => list(members.iter().map(|member| self.declared_value(roots, decl, member))),
            (_, Some(id)) if !is_free_text => self.reference(&id).unwrap_or_else(|| readable_end(&id)),
            _ => value.as_number().map_or_else(|| value.to_string(), |number| format_number(number, &Format::Plain)),
        })
    }

    pub fn role(&self, action: &Id, role: &Id) -> String {
        self.first(&self.keys_under(action, "participants"), &format!("{role}.name")).unwrap_or_else(|| readable(role))
    }

    pub fn band(&self, set: &Id, band: &Id) -> String {
        self.text(&TextKey::of("bands.", set).join(&format!("{band}.name"))).unwrap_or_else(|| readable(band))
    }

    pub fn result(&self, action: &Id, result: &Id) -> String {
        match self.definition(action).and_then(|action| action.results.as_ref()) {
            Some(sheaf_engine::model::Results::Bands { bands }) => self.band(bands, result),
            _ => self
                .first(&self.keys_under(action, "results"), &format!("{result}.name"))
                .unwrap_or_else(|| readable_end(result)),
        }
    }

    /// A step's name, prompt or description, by its path.
    pub fn step_text(&self, action: &Id, path: &str, part: &str) -> Option<String> {
        let id = path.rsplit('/').next()?.split('[').next()?;
        let of_step = |step: &Step| match &step.kind {
            StepKind::Roll(roll) if part == "name" => roll.label.clone(),
            StepKind::Choice(choice) if part == "prompt" => choice.prompt.clone(),
            StepKind::Allocate(allocate) if part == "prompt" => allocate.prompt.clone(),
            _ => None,
        };
        let key = self
            .definition(action)
            .and_then(|action| action.all_steps().into_iter().find(|step| step.id == id).and_then(of_step));
        self.own_key(action, key.as_ref())
            .or_else(|| self.first(&self.keys_under(action, "steps"), &format!("{id}.{part}")))
    }

    /// An option of a choice step: written, added by content, an item or a copy.
    pub fn step_option(&self, action: &Id, option: &Id) -> String {
        if *option == DONE {
            return tr!("choice-done");
        }
        if let Some((owner, local)) = option.split_once('#') {
            let owner = Id::from(owner);
            return self
                .text(&TextKey::of("", &owner).join(&format!("options.{local}.name")))
                .unwrap_or_else(|| self.item(&owner));
        }
        let written = self.first(&self.keys_under(action, "options"), &format!("{option}.name"));
        written.or_else(|| option.pack().and_then(|_| self.reference(option))).unwrap_or_else(|| self.entry(option))
    }

    pub fn step_option_description(&self, action: &Id, option: &Id) -> Option<String> {
        self.first(&self.keys_under(action, "options"), &format!("{option}.description"))
    }

    /// The name of an effect of the rules, if the pack gives it one, else that of its source.
    pub fn includer(&self, Included { source, effect, .. }: &Included) -> String {
        let key = source.id.as_ref().zip(effect.as_ref()).filter(|_| source.kind == SourceKind::Rules);
        let named = key.and_then(|(pack, effect)| self.text(&TextKey::new(pack, format!("effects.{effect}.name"))));
        named.unwrap_or_else(|| self.source(source))
    }

    /// What an effect does to a roll: "1d4", "+2", "advantage".
    pub fn influence(&self, included: &Included) -> String {
        match &included.what {
            Influence::Adds(dice) if dice.terms.is_empty() => signed(dice.flat as f64),
            Influence::Adds(dice) => dice_text(dice),
            Influence::AddsScaled(scaled) => dice_text(&DiceSum::from(scaled.clone())),
            Influence::Modifies(RollModifierKind::PoolDice, Some(count)) => tr!("pool-dice", count = signed(*count)),
            Influence::Modifies(kind, _) => {
                translate(&format!("modifier-{}", serde_json::json!(kind).as_str().unwrap_or_default()), None)
                    .unwrap_or_default()
            }
            Influence::Total(Op::AtLeast, value) => tr!("op-at-least", value = value.to_string()),
            Influence::Total(Op::AtMost, value) => tr!("op-at-most", value = value.to_string()),
            Influence::Total(_, value) => format!("= {value}"),
            Influence::Tally(tally, Op::Add, amount) => {
                format!("{} {}", self.name_of("tallies.", tally), signed(*amount))
            }
            Influence::Tally(tally, _, amount) => format!("{} = {amount}", self.name_of("tallies.", tally)),
        }
    }

    pub fn refusal(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::TooFew { entry, item, have, need } => {
                let name = item.as_ref().map_or_else(|| self.entry(entry), |item| self.item(item));
                tr!("not-enough", name = name, have = *have, need = *need)
            }
            Refusal::CannotPay { field, have, need } => {
                tr!("not-enough", name = self.field(field), have = *have, need = *need)
            }
            Refusal::Ended { action, result } => self.result(action, result),
            Refusal::CannotSpend(error) | Refusal::Failed(error) => self.error(error),
        }
    }

    pub fn difference(&self, difference: &Difference, tense: Tense) -> String {
        let when = tense.key();
        let moved = |name: String, from: Option<String>, to: String| match from {
            Some(from) => tr!("change-moved", name = name, from = from, to = to),
            None => format!("{name}: {to}"),
        };
        let named = |item: &Id, name: &Option<String>| name.clone().unwrap_or_else(|| self.item(item));
        let marked = |name: String, on: bool| {
            if on {
                tr!("change-marked", when = when, name = name)
            } else {
                tr!("change-cleared", when = when, name = name)
            }
        };
        match difference {
            Difference::Field { field, to: Literal::Bool(on), .. } => marked(self.field(field), *on),
            Difference::Field { field, from, to } => {
                let decl = self.rules().fields.get(field).map(|field| &field.decl);
                let text = |value| self.declared_value(&[TextKey::of("fields.", field)], decl, value);
                moved(self.field(field), from.as_number().map(|_| text(from)), text(to))
            }
            Difference::Quantity { entry, from, to } if to < from => {
                tr!("change-used", when = when, count = from - to, name = self.entry(entry), had = *from, left = *to)
            }
            Difference::Quantity { entry, from, to } => {
                moved(self.entry(entry), Some(from.to_string()), to.to_string())
            }
            Difference::State { entry, item, key, from, to } => {
                let item = self.rules().content.get(item);
                let owners = item
                    .into_iter()
                    .flat_map(|item| [TextKey::of("", &item.id), TextKey::of("types.", &item.content_type)]);
                let roots: Vec<_> = owners.map(|owner| owner.join(&format!("state.{key}"))).collect();
                let decl = item.and_then(|item| self.rules().state_decls(item, &[]).get(key).copied());
                let text = |value| self.declared_value(&roots, decl, value);
                let name =
                    format!("{} ({})", self.first(&roots, "name").unwrap_or_else(|| readable(key)), self.entry(entry));
                if let Literal::Bool(on) = to {
                    return marked(name, *on);
                }
                moved(name, from.as_ref().filter(|from| from.as_number().is_some()).map(text), text(to))
            }
            Difference::Equipped { entry, equipped: true } => {
                tr!("change-equipped", when = when, name = self.entry(entry))
            }
            Difference::Equipped { entry, .. } => tr!("change-unequipped", when = when, name = self.entry(entry)),
            Difference::Gained { item, name } => tr!("change-gained", when = when, name = named(item, name)),
            Difference::Lost { item, name } => tr!("change-lost", when = when, name = named(item, name)),
            Difference::Switched { entry, active } => {
                moved(self.entry(entry), None, if *active { tr!("effect-on") } else { tr!("effect-off") })
            }
        }
    }

    /// What some changes would do to this character. Where that isn't known yet, or is nothing, what they ask for.
    pub fn foretell(&self, changes: &[Change]) -> Vec<String> {
        let found = self.sheet.differences_after(changes).unwrap_or_default();
        if found.is_empty() {
            let noticed = changes.iter().filter(|change| !matches!(change, Change::ClearFollowUp { .. }));
            return noticed.map(|change| self.change(change)).collect();
        }
        found.iter().map(|difference| self.difference(difference, Tense::Before)).collect()
    }

    fn kind_of(&self, adjust: &Adjust) -> String {
        adjust
            .tags()
            .last()
            .filter(|tag| tag.contains('.'))
            .map(|tag| format!(" ({})", self.tag(tag)))
            .unwrap_or_default()
    }

    /// What an adjust moves: "Hit points (Fire)".
    pub fn adjusted(&self, adjust: &Adjust) -> String {
        self.field(&adjust.field) + &self.kind_of(adjust)
    }

    /// A change for someone whose sheet isn't at hand.
    pub fn change(&self, change: &Change) -> String {
        match change {
            Change::Adjust(adjust) => {
                format!("{} {}{}", self.field(&adjust.field), signed(adjust.by.0), self.kind_of(adjust))
            }
            Change::Set { field, value } => format!("{}: {}", self.field(field), self.declared_value(&[], None, value)),
            Change::ApplyEffect(sheaf_engine::model::Application { source: item, .. })
            | Change::ApplyTemplate { template: item, .. } => self.item(item),
            Change::AddItem { entry } => self.item(&entry.item),
            _ => tr!("change-other"),
        }
    }

    /// "Target: Saving throw (Dexterity, DC 13)".
    pub fn handoff(&self, handoff: &Handoff) -> String {
        let action = &handoff.action;
        let param = |(name, value): (&Id, &Literal)| {
            let label = self.param(action, name);
            let text = self.declared_value(&self.param_keys(action, name), None, value);
            match value {
                Literal::Bool(on) => on.then_some(label),
                Literal::Text(written) => (!written.is_empty()).then_some(text),
                _ => Some(format!("{label} {text}")),
            }
        };
        let asked = tr!("handoff", role = self.role(&handoff.to.0, &handoff.to.1), action = self.action(action));
        Some(list(handoff.params.iter().filter_map(param)))
            .filter(|params| !params.is_empty())
            .map_or(asked.clone(), |params| format!("{asked} ({params})"))
    }
}
