//! An allocation while its amounts are being set.

use sheaf_engine::action::{AllocatedField, Allocation};
use sheaf_engine::layout::field_value;
use sheaf_engine::model::{Adjust, Change, Op, Spend};
use sheaf_engine::{Id, Literal, Map};

use crate::dice::RandomDice;
use crate::text::Wording;

/// Costs that rise unevenly can leave a point that nothing takes, so a random spend may need several tries.
const TRIES: usize = 50;

#[derive(Debug, Clone)]
pub struct Sharing {
    pub allocation: Allocation,
    pub amounts: Map<i64>,
}

/// One field of an allocation, in words.
#[derive(Debug)]
pub struct Share {
    pub name: String,
    /// Markdown.
    pub description: Option<String>,
    /// What effects add to it, by the name of their source.
    pub bonuses: Vec<(String, f64)>,
    /// The name of each value that is handed out, as this field would show it.
    pub values: Vec<(i64, String)>,
}

impl Sharing {
    /// Amounts for fields or values that the allocation doesn't have are left out.
    pub fn new(allocation: &Allocation, wanted: &Map<i64>) -> Self {
        let mut sharing = Self { allocation: allocation.clone(), amounts: Map::default() };
        for field in &allocation.fields {
            let amount = wanted.get(&field.id).copied().filter(|&amount| match allocation.budget {
                Some(_) => amount > 0 && cost(field, amount).is_some(),
                None => sharing.unplaced().contains(&amount),
            });
            sharing.amounts.extend(amount.map(|amount| (field.id.clone(), amount)));
        }
        sharing
    }

    pub fn amount(&self, field: &AllocatedField) -> Option<i64> {
        self.amounts.get(&field.id).copied()
    }

    pub fn cost(&self, field: &AllocatedField) -> i64 {
        self.amount(field).and_then(|amount| cost(field, amount)).unwrap_or(0)
    }

    /// The points that are left of a budget.
    pub fn left(&self) -> Option<i64> {
        Some(
            self.allocation
                .fields
                .iter()
                .map(|field| self.cost(field))
                .fold(self.allocation.budget?, i64::saturating_sub),
        )
    }

    /// The values that no field has yet.
    pub fn unplaced(&self) -> Vec<i64> {
        let mut values = self.allocation.values.clone();
        for amount in self.amounts.values() {
            values.iter().position(|value| value == amount).map(|position| values.remove(position));
        }
        values
    }

    pub fn fits(&self) -> bool {
        match self.left() {
            Some(left) => left == 0 || left > 0 && self.allocation.spend == Some(Spend::UpTo),
            None => self.unplaced().is_empty(),
        }
    }

    /// The amounts with a field one step up or down, if its limit and the budget allow that.
    pub fn stepped(&self, field: &AllocatedField, by: i64) -> Option<Map<i64>> {
        let amount = self.amount(field).unwrap_or(0) + by;
        let added = cost(field, amount)? - self.cost(field);
        (by < 0 || added <= self.left()?)
            .then(|| self.amounts.clone().into_iter().chain([(field.id.clone(), amount)]).collect())
    }

    /// The amounts with a value given to a field, or taken back if it has it.
    /// A value that is all given out is swapped with a field that holds it.
    pub fn giving(&self, field: &AllocatedField, value: i64) -> Map<i64> {
        let mut amounts = self.amounts.clone();
        let had = amounts.shift_remove(&field.id);
        if had != Some(value) {
            let holder =
                self.amounts.iter().find(|(_, held)| **held == value).filter(|_| !self.unplaced().contains(&value));
            if let Some((holder, _)) = holder {
                amounts.shift_remove(holder);
                amounts.extend(had.map(|had| (holder.clone(), had)));
            }
            amounts.insert(field.id.clone(), value);
        }
        amounts
    }

    /// What the engine would propose for the amounts as they stand.
    pub(super) fn changes(&self) -> Vec<Change> {
        let change = |(field, &amount): (&Id, &i64)| match self.allocation.budget {
            Some(_) => Change::Adjust(Adjust::new(field.clone(), amount as f64)),
            None => Change::Set { field: field.clone(), value: amount.into() },
        };
        self.amounts.iter().map(change).collect()
    }

    /// The recommended amounts, else random ones.
    pub fn suggested(allocation: &Allocation, dice: &mut RandomDice) -> Self {
        let mut sharing = Self::new(allocation, &allocation.recommended.clone().unwrap_or_default());
        for _ in 0..if allocation.recommended.is_some() { 0 } else { TRIES } {
            sharing.amounts.clear();
            while let Some(next) = dice.one_of(&sharing.moves()) {
                sharing.amounts.clone_from(next);
            }
            if sharing.fits() {
                break;
            }
        }
        sharing
    }

    /// Every way to place the next value or spend on one more step.
    fn moves(&self) -> Vec<Map<i64>> {
        let next = self.unplaced().first().copied();
        let fields = self.allocation.fields.iter();
        let is_listed = |field: &&AllocatedField| self.amount(field).unwrap_or(0) + 1 < field.costs.len() as i64;
        match next {
            Some(value) => {
                fields.filter(|field| self.amount(field).is_none()).map(|field| self.giving(field, value)).collect()
            }
            None => fields.filter(is_listed).filter_map(|field| self.stepped(field, 1)).collect(),
        }
    }

    pub fn shares(&self, words: &Wording) -> Vec<Share> {
        let mut values = self.allocation.values.clone();
        values.sort_unstable_by(|left, right| right.cmp(left));
        values.dedup();
        let computed = words.sheet().sheet().values;
        let share = |field: &AllocatedField| {
            let steps = computed
                .get(&field.id)
                .into_iter()
                .flat_map(|value| &value.breakdown)
                .filter(|step| step.op == Op::Add);
            let shown = field_value(words.sheet(), &field.id);
            let name = |&value: &i64| {
                (value, shown.as_ref().map_or(value.to_string(), |shown| words.value(shown, &Literal::Int(value))))
            };
            Share {
                name: words.field(&field.id),
                bonuses: steps.filter_map(|step| Some((words.source(&step.source), step.value.as_number()?))).collect(),
                description: shown.as_ref().and_then(|shown| words.first(&shown.text, "description")),
                values: values.iter().map(name).collect(),
            }
        };
        self.allocation.fields.iter().map(share).collect()
    }
}

/// `None` for an amount that the field can't take. Past the listed costs, a step costs what the last one did.
fn cost(field: &AllocatedField, amount: i64) -> Option<i64> {
    let at = usize::try_from(amount).ok().filter(|_| field.limit.is_none_or(|limit| amount <= limit))?;
    field.costs.get(at).copied().or_else(|| {
        let [.., before, last] = field.costs[..] else { return None };
        let beyond = (at + 1 - field.costs.len()) as i64;
        (field.costs.len() > 100).then(|| last.saturating_add((last - before).saturating_mul(beyond)))
    })
}
