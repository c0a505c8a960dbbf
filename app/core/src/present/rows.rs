//! The rows of a card, in words.

use std::ops::Deref;
use std::rc::Rc;

use sheaf_engine::Literal;
use sheaf_engine::layout::{Holding, Row, Shown, Subject, Uses, open_row, row_fields};
use sheaf_engine::model::{ChoicePath, TEMPLATE, Visibility};
use sheaf_engine::sheet::{Issue, IssueCode, ListedChoice, Via};

use super::{ActionView, Later, TileView, ValueView, ViewBuilder};

/// A content type with no more items than this is a set of blanks, such as clocks of each size.
const MANY: usize = 8;

/// What it takes to leave room for a row. It reads as its [`RowWords`].
pub struct RowView {
    /// Closed.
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
    /// What they are, where the row's name doesn't say.
    pub label: Option<String>,
}

impl RowView {
    /// Whether an action is this row's own.
    pub fn offers(&self, ActionView { listing, .. }: &ActionView) -> bool {
        listing.entry == self.row.entry
            && listing.source.as_ref().map_or(self.row.via == Via::Copy, |source| *source == self.row.item)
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
    /// What to save so that this many are left.
    pub fn leaving(&self, left: i64) -> Literal {
        match self.spent.shown.value {
            Ok(Some(Literal::Bool(_))) => Literal::Bool(left == 0),
            _ => Literal::Int(self.max - left),
        }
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
        let own: Vec<&ListedChoice> =
            self.sheet.choices.iter().filter(|choice| is_common && choice.path.entry == row.entry).collect();
        match own[..] {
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
