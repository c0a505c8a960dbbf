//! The rows of a pack's group, in words.

use std::ops::Deref;
use std::rc::Rc;

use sheaf_engine::Id;
use sheaf_engine::layout::{Holding, Row, Shown, Subject, Uses, open_row, row_fields};
use sheaf_engine::model::{ChoicePath, TEMPLATE, Visibility};
use sheaf_engine::sheet::{Issue, IssueCode, ListedChoice, Via};

use super::inputs::NumberTarget;
use super::{Counter, Later, MOST_PIPS, NumberInput, RollView, TileView, ValueView, ViewBuilder};
use crate::text::tr;
use crate::typed::NumberRule;

/// A content type with no more items than this is a set of blanks, such as clocks of each size.
const MANY: usize = 8;

/// A row, with enough to leave room for it before it is worded. It reads as its [`RowWords`].
pub struct RowView {
    /// The row as it is laid out while closed, without its state and computed values.
    pub row: Rc<Row>,
    pub shows_owner: bool,
    /// About how long its gist is, if it is known by what it does and so shows that on screen.
    pub gist_length: Option<usize>,
    pub uses: Option<Box<UsesView>>,
    words: Later<Box<RowWords>>,
}

impl Deref for RowView {
    type Target = RowWords;

    fn deref(&self) -> &RowWords {
        &self.words
    }
}

pub struct RowWords {
    pub name: String,
    /// The name of what brought it.
    pub owner: Option<String>,
    /// The first paragraph of its description, as Markdown.
    pub gist: Option<String>,
    /// Why it has no effect.
    pub immunity: Option<String>,
    pub state: Vec<TileView>,
    pub computed: Vec<TileView>,
    /// The item fields that its pack wants seen while it is closed.
    featured: Vec<TileView>,
    pub details: Later<RowDetails>,
}

/// What only an open row shows.
pub struct RowDetails {
    /// Its block and descriptions, as Markdown.
    pub text: String,
    /// Its item fields, unless a block already words them.
    pub fields: Vec<TileView>,
    /// The choice that it was picked in, then those that it asks.
    pub choices: Vec<(ChoicePath, String)>,
    /// Whether the game has templates for its type.
    pub takes_templates: bool,
}

pub struct UsesView {
    pub spent: ValueView,
    pub left: i64,
    pub max: i64,
    /// What the uses are called, where the row's name doesn't say.
    pub label: Option<String>,
}

impl RowView {
    /// Whether a roll is an action of this row's content.
    pub fn offers(&self, roll: &RollView) -> bool {
        roll.listing.as_ref().is_some_and(|listing| {
            listing.entry == self.row.entry
                && listing.source.as_ref().map_or(self.row.via == Via::Copy, |source| *source == self.row.item)
        })
    }

    /// The ID of the copy that the row is. A row that a copy only brought along has none.
    pub fn copy(&self) -> Option<&Id> {
        self.row.entry.as_ref().filter(|_| self.row.via == Via::Copy)
    }

    /// How many the character has, if the row is a copy that is counted.
    pub fn quantity(&self) -> Option<NumberInput> {
        Some(NumberInput {
            rule: NumberRule::count(self.row.quantity? as f64, None),
            target: NumberTarget::Quantity { entry: self.copy()?.clone() },
            name: tr!("quantity-of", name = &self.name),
        })
    }

    /// The values that say something the row's name doesn't.
    pub fn notable(&self) -> impl Iterator<Item = &TileView> {
        let is_news = |tile: &&TileView| {
            tile.is_notable()
                && tile.visibility != Visibility::Background
                && Some(&tile.main.text) != self.row.own_name.as_ref()
        };
        self.featured.iter().chain(&self.state).filter(is_news).chain(&self.computed)
    }
}

impl UsesView {
    /// `name` says what they are the uses of.
    pub fn counter(&self, name: &str) -> Counter {
        let max = self.max as f64;
        let input = NumberInput {
            name: tr!("uses-of", name = name),
            rule: NumberRule::count(self.left as f64, Some(max)),
            target: NumberTarget::Uses { spent: self.spent.shown.clone(), max: self.max },
        };
        Counter { input, max, has_pips: max <= MOST_PIPS }
    }
}

impl ViewBuilder<'_> {
    pub(super) fn row(&self, mut row: Row) -> RowView {
        let is_carried = matches!(row.holding, Holding::Owned { carried: true }) || row.equipped.is_some();
        let is_a_blank =
            || row.own_name.is_some() && self.words.rules().items_of(&row.content_type).nth(MANY).is_none();
        let gist_length = (!is_carried && !is_a_blank()).then(|| self.words.gist_length(&row.item)).flatten();
        let uses = row.uses.take().map(|uses| self.uses(uses).into());
        let row = Rc::new(row);
        let closed = row.clone();
        RowView {
            row,
            shows_owner: true,
            gist_length,
            uses,
            words: self.later(move |builder| builder.row_words(&closed).into()),
        }
    }

    fn alone(&self, shown: Shown) -> TileView {
        TileView { main: self.value(shown), modifier: None, max: None, detail: None, visibility: Visibility::Secondary }
    }

    fn row_words(&self, closed: &Row) -> RowWords {
        let words = &self.words;
        let mut row = open_row(self.evaluation, self.extras, self.mode, closed);
        let is_about_it = |issue: &&Issue| {
            issue.code == IssueCode::Immune
                && issue.data.get("entry").and_then(|entry| entry.as_str()) == closed.entry.as_deref()
        };
        let is_blocked = matches!(row.holding, Holding::Applied { blocked: true, .. });
        let computed = std::mem::take(&mut row.computed).into_iter().filter(|shown| words.given_label(shown).is_some());
        RowWords {
            name: self.row_name(&row),
            owner: row.owner.as_ref().map(|owner| words.item(owner)),
            gist: words.gist(&row.item),
            immunity: self.sheet.issues.iter().find(is_about_it).filter(|_| is_blocked).map(|issue| words.issue(issue)),
            state: std::mem::take(&mut row.state).into_iter().map(|tile| self.tile(tile)).collect(),
            computed: computed.map(|shown| self.alone(shown)).collect(),
            featured: self.featured(&row),
            details: self.later(move |builder| builder.row_details(&row)),
        }
    }

    fn featured(&self, row: &Row) -> Vec<TileView> {
        let Some(names) = self.extras.row_fields.get(&row.content_type) else { return Vec::new() };
        let is_named = |shown: &Shown| matches!(&shown.subject, Subject::Property(name) if names.contains(name));
        row_fields(self.evaluation, row).into_iter().filter(is_named).map(|shown| self.alone(shown)).collect()
    }

    fn row_details(&self, row: &Row) -> RowDetails {
        let words = &self.words;
        let block = self.words.block(row);
        let fields = if block.is_none() { row_fields(self.evaluation, row) } else { Vec::new() };
        let descriptions = std::iter::once(&row.item).chain(&row.templates).filter_map(|id| words.description(id));
        let is_its = |choice: &&ListedChoice| {
            choice.path.entry == row.entry
                && choice.max != Some(0)
                && (choice.owner == row.item || choice.picks.iter().any(|pick| pick.as_text() == Some(&row.item)))
        };
        let choices = self.sheet.choices.iter().filter(is_its);
        let mut templated = words.rules().items_of(TEMPLATE).flat_map(|template| &template.applies_to);
        RowDetails {
            text: block.into_iter().chain(descriptions).collect::<Vec<_>>().join("\n\n"),
            fields: fields.into_iter().map(|shown| self.alone(shown)).filter(TileView::is_notable).collect(),
            choices: choices.map(|choice| (choice.path.clone(), words.choice(choice))).collect(),
            takes_templates: templated.any(|query| query.of == row.content_type),
        }
    }

    /// A copy of which there may be many, and that holds a single pick, is told from the others by it.
    fn row_name(&self, row: &Row) -> String {
        let name = self.words.row(row);
        let rules = self.words.rules();
        let is_common = row.via == Via::Copy
            && row.own_name.is_none()
            && rules.content_types.get(&row.content_type).is_some_and(|of| of.copies.is_none());
        let choices: Vec<&ListedChoice> =
            self.sheet.choices.iter().filter(|choice| is_common && choice.path.entry == row.entry).collect();
        match choices[..] {
            [choice] if let [pick] = &choice.picks[..] => format!("{name}: {}", self.words.option(choice, pick)),
            _ => name,
        }
    }

    fn uses(&self, uses: Uses) -> UsesView {
        let spent = self.value(uses.spent);
        let count = spent.shown.number().map_or(if spent.is_on() { uses.max } else { 0 }, |count| count as i64);
        UsesView {
            left: (uses.max - count).max(0),
            max: uses.max,
            label: uses.of_type.then(|| spent.short().into()),
            spent,
        }
    }
}
