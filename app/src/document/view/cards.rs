//! Cards and their rows, in words.

use std::cell::OnceCell;

use sheaf_engine::layout::{Card, Holding, Row, Section, Uses, row_fields};
use sheaf_engine::model::{ChoicePath, TEMPLATE, Visibility};
use sheaf_engine::sheet::{IssueCode, ListedAction, ListedChoice, Via};
use sheaf_engine::{Evaluation, Id, Literal};

use super::{ChoiceView, TileView, ValueView, Worder};
use crate::document::rolling::RollRequest;
use crate::text::{Wording, readable, tr};

/// A content type with no more items than this is a set of blanks, such as clocks of each size.
const MANY: usize = 8;

pub struct CardView {
    pub id: Id,
    pub title: String,
    pub tiles: Vec<TileView>,
    pub sections: Vec<SectionView>,
    pub actions: Vec<ActionView>,
    /// The content types that copies can be added of.
    pub addable: Vec<Id>,
    /// The choices that are changed from it in play.
    pub play_choices: Vec<ChoiceView>,
    /// The ID that it shares with the cards that stay in its column.
    pub stack: Option<usize>,
    /// The choices whose picks it lists.
    pub choices: Vec<(ChoicePath, String)>,
}

pub struct SectionView {
    pub heading: Option<String>,
    pub rows: Vec<RowView>,
}

pub struct RowView {
    pub row: Row,
    pub name: String,
    /// The name of what brought it.
    pub owner: Option<String>,
    pub shows_owner: bool,
    details: OnceCell<RowDetails>,
    /// The first line of its description, as Markdown.
    pub gist: Option<String>,
    /// Why it has no effect.
    pub immunity: Option<String>,
    pub uses: Option<Box<UsesView>>,
    pub state: Vec<TileView>,
    pub computed: Vec<TileView>,

    /// The choice that it was picked in, then those that it asks.
    pub choices: Vec<(ChoicePath, String)>,
    /// Whether its item has text of its own, and isn't only a blank for the player to name.
    pub is_one_of_many: bool,
}

/// What only an open row shows.
pub struct RowDetails {
    /// Its block and descriptions, as Markdown.
    pub text: String,
    /// Its item fields, unless a block already words them.
    pub fields: Vec<TileView>,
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

pub struct ActionView {
    pub request: RollRequest,
    /// The content that it belongs to, unless it has the same name.
    pub owner: Option<String>,
    description: OnceCell<Option<String>>,
}

fn alone(main: ValueView) -> TileView {
    TileView { main, modifier: None, max: None, detail: None, visibility: Visibility::Secondary }
}

impl RowView {
    pub fn details(&self, sheet: &Evaluation) -> &RowDetails {
        self.details.get_or_init(|| {
            let (words, row) = (Wording::new(sheet), &self.row);
            let block = words.block(row);
            let fields = if block.is_none() { row_fields(sheet, row) } else { Vec::new() };
            let fields = fields
                .into_iter()
                .map(|shown| alone(ValueView::plain(&words, shown)))
                .filter(TileView::is_notable)
                .collect();
            let mut templated = sheet.rules().items_of(TEMPLATE).flat_map(|template| &template.applies_to);
            let takes_templates = templated.any(|query| query.of == row.content_type);
            let descriptions = std::iter::once(&row.item).chain(&row.templates).filter_map(|id| words.description(id));
            RowDetails {
                text: block.into_iter().chain(descriptions).collect::<Vec<_>>().join("\n\n"),
                fields,
                takes_templates,
            }
        })
    }

    /// Whether an action is this row's own.
    pub fn offers(&self, action: &ActionView) -> bool {
        let listed = &action.request.action;
        listed.entry == self.row.entry
            && listed.source.as_ref().map_or(self.row.via == Via::Copy, |source| *source == self.row.item)
    }

    /// The state and computed values that say something the row's name doesn't.
    pub fn notable(&self) -> impl Iterator<Item = &TileView> {
        let is_news = |tile: &&TileView| {
            tile.is_notable()
                && tile.visibility != Visibility::Background
                && Some(&tile.main.text) != self.row.own_name.as_ref()
        };
        self.state.iter().filter(is_news).chain(&self.computed)
    }
}

impl ActionView {
    pub(super) fn new(words: &Wording, listing: &ListedAction) -> Self {
        let label = words.action(&listing.action);
        let owner = words.action_owner(listing).filter(|owner| *owner != label);
        let title = owner.as_ref().map_or_else(|| label.clone(), |owner| format!("{owner}: {label}"));
        Self {
            request: RollRequest {
                action: listing.into(),
                params: Default::default(),
                title,
                label,
                card: None,
                by: None,
            },
            owner,
            description: OnceCell::new(),
        }
    }

    /// Markdown.
    pub fn description(&self, sheet: &Evaluation) -> Option<&str> {
        let describe = || {
            let (words, action) = (Wording::new(sheet), &self.request.action);
            let item = action.source.as_ref().or_else(|| Some(sheet.copy_naming(action.entry.as_ref()?)?.0));
            // What content has in common with the rest of its type says less than its own text.
            let own = words
                .first(&words.action_keys(&action.id), "description")
                .filter(|_| item.is_none() || action.id.contains('#'));
            let text = own.into_iter().chain(item.map(|item| words.item_card(item)).filter(|card| !card.is_empty()));
            Some(text.collect::<Vec<_>>().join("\n\n")).filter(|text| !text.is_empty())
        };
        self.description.get_or_init(describe).as_deref()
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

impl Worder<'_> {
    pub(super) fn card(&self, card: Card) -> CardView {
        let title = card
            .label
            .as_ref()
            .map_or_else(|| tr!("group-other"), |label| self.words.text(label).unwrap_or_else(|| readable(&card.id)));
        let mut sections: Vec<SectionView> = Vec::new();
        for section in card.sections.into_iter().map(|section| self.section(section)) {
            match sections.last_mut().filter(|last| last.heading.is_none() && section.heading.is_none()) {
                Some(last) => last.rows.extend(section.rows),
                None => sections.push(section),
            }
        }
        let is_barred =
            |of: &Id| self.sheet.copy_limits.iter().any(|limit| limit.content_type == *of && limit.max == Some(0));
        let choices = self.sheet.choices.iter().filter(|choice| {
            choice.max != Some(0)
                && card.label.is_some()
                && choice.content_type.as_ref().is_some_and(|of| card.content_types.contains(of))
        });
        let in_play = self.extras.play_choices.get(&card.id).map_or(&[][..], Vec::as_slice);
        let is_in_play =
            |choice: &&ListedChoice| in_play.iter().any(|named| **named == format!("{}/{}", choice.owner, choice.id));
        // An owner that every row has is the card's, and goes without saying.
        let rows = || sections.iter().flat_map(|section| &section.rows);
        if rows().count() > 1 && rows().all(|row| rows().next().is_some_and(|first| first.owner == row.owner)) {
            sections.iter_mut().flat_map(|section| &mut section.rows).for_each(|row| row.shows_owner = false);
        }
        CardView {
            play_choices: self.sheet.choices.iter().filter(is_in_play).map(|choice| self.choice(choice)).collect(),
            stack: self.extras.stacks.iter().position(|stack| stack.contains(&card.id)),
            id: card.id,

            title,
            tiles: card.tiles.into_iter().map(|tile| self.tile(tile)).collect(),
            sections,
            actions: card.actions.iter().map(|listing| ActionView::new(&self.words, listing)).collect(),
            choices: choices.map(|choice| (choice.path.clone(), self.words.choice(choice))).collect(),
            addable: card.content_types.iter().filter(|of| !is_barred(of)).cloned().collect(),
        }
    }

    fn section(&self, section: Section) -> SectionView {
        let heading = section.heading.map(|(key, label)| {
            self.words.text(&label).unwrap_or_else(|| {
                key.as_id()
                    .map_or_else(|| key.to_string(), |id| self.words.reference(&id).unwrap_or_else(|| readable(&id)))
            })
        });
        SectionView { heading, rows: section.rows.into_iter().map(|row| self.row(row)).collect() }
    }

    pub(super) fn row(&self, mut row: Row) -> RowView {
        let words = &self.words;
        let is_about_it = |issue: &&sheaf_engine::sheet::Issue| {
            issue.code == IssueCode::Immune
                && issue.data.get("entry").and_then(|entry| entry.as_str()) == row.entry.as_deref()
        };
        let immunity = self
            .sheet
            .issues
            .iter()
            .find(is_about_it)
            .filter(|_| matches!(row.holding, Holding::Applied { blocked: true, .. }));
        let is_its = |choice: &&ListedChoice| {
            choice.path.entry == row.entry
                && choice.max != Some(0)
                && (choice.owner == row.item || choice.picks.iter().any(|pick| pick.as_text() == Some(&row.item)))
        };
        RowView {
            choices: self
                .sheet
                .choices
                .iter()
                .filter(is_its)
                .map(|choice| (choice.path.clone(), words.choice(choice)))
                .collect(),
            shows_owner: true,
            is_one_of_many: row.own_name.is_some() && words.rules().items_of(&row.content_type).nth(MANY).is_some(),
            name: self.row_name(&row),
            owner: row.owner.as_ref().map(|owner| words.item(owner)),
            gist: words.gist(&row.item),
            immunity: immunity.map(|issue| words.issue(issue)),
            uses: row.uses.take().map(|uses| self.uses(uses).into()),
            state: std::mem::take(&mut row.state).into_iter().map(|tile| self.tile(tile)).collect(),
            computed: std::mem::take(&mut row.computed)
                .into_iter()
                .filter(|shown| words.given_label(shown).is_some())
                .map(|shown| alone(self.value(shown)))
                .collect(),
            details: OnceCell::new(),
            row,
        }
    }

    /// A copy of which there may be many, and that holds a single pick, is told from the others by it.
    fn row_name(&self, row: &Row) -> String {
        let (name, rules) = (self.words.row(row), self.words.rules());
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

    pub(super) fn choice(&self, choice: &ListedChoice) -> ChoiceView {
        ChoiceView {
            text: self.words.choice(choice),
            picks: choice.picks.iter().map(|pick| self.words.option(choice, pick)).collect(),
            choice: choice.clone(),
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
