//! A character in one line: its `primary` values, its pool and its main rolls.

use sheaf_engine::layout::{Subject, View};
use sheaf_engine::model::{Role, ValueType, Visibility};

use crate::cards::Vitals;
use crate::document::Document;
use crate::features::roll::RollPreview;
use crate::present::RollRequest;
use crate::present::{CardSummary, Part, SheetView, TileView};
use crate::text::list;

/// How many rolls get buttons of their own.
const MAIN_ROLLS: usize = 3;

pub struct TableRow {
    /// The Play view, whatever view the full sheet is in.
    pub view: SheetView,
    /// Among the `primary` tiles.
    pool: Option<usize>,
    /// The other `primary` values, each in a few words.
    pub facts: Vec<String>,
    /// Each with what its button is called.
    pub main_rolls: Vec<(String, RollRequest)>,
    pub rolls: Vec<RollRequest>,
}

fn primary(view: &SheetView) -> impl Iterator<Item = &TileView> {
    let in_groups = view.tiles().skip(view.strip().count());
    view.strip().chain(in_groups.filter(|tile| tile.visibility == Visibility::Primary))
}

impl TableRow {
    pub fn of(document: &Document) -> &Self {
        document.derived(|| Self::new(document))
    }

    fn new(document: &Document) -> Self {
        let view = document.view_as(View::Play);
        let extras = &document.game().extras;
        let health = extras.health.clone().or(document.file().own.pool()).map(Subject::Field);
        let pool = primary(&view)
            .position(|tile| Some(&tile.main.shown.subject) == health.as_ref())
            .or_else(|| view.strip().position(|tile| tile.fill().is_some()));
        let fact = |(position, tile): (usize, &TileView)| match tile.main.shown.kind {
            _ if Some(position) == pool || tile.main.text == view.name => None,
            ValueType::String => tile.is_notable().then(|| tile.main.text.clone()),
            ValueType::Boolean | ValueType::Set => tile.is_notable().then(|| tile.phrase()),
            _ => Some(format!("{} {}", tile.main.short(), tile.value_text())),
        };
        // What others roll against is what a GM looks up most.
        let roles = || document.evaluation().rules().actions.values().flat_map(|action| action.participants.values());
        let mut facts: Vec<_> = primary(&view).enumerate().collect();
        facts.sort_by_cached_key(|(_, tile)| std::cmp::Reverse(roles().filter(|role| reads(role, tile)).count()));
        Self {
            facts: facts.into_iter().filter_map(fact).collect(),
            main_rolls: main_rolls(document, &view)
                .into_iter()
                .map(|(label, request)| (label, request.clone()))
                .collect(),
            rolls: view.rolls(document.evaluation()),
            pool,
            view,
        }
    }

    pub fn primary(&self) -> impl Iterator<Item = &TileView> {
        primary(&self.view)
    }

    /// For a character whose pack has no pool, the card that has its health.
    pub fn card_health(&self) -> Option<(&CardSummary, &Vitals)> {
        self.view.cards.iter().find_map(|card| Some((&**card, card.vitals.as_ref()?)))
    }

    /// In full, and short.
    pub fn pool_name(&self) -> Option<(&str, &str)> {
        let of_card = || self.card_health().map(|(card, _)| (card.title.as_str(), card.title.as_str()));
        self.pool().map(|tile| (tile.main.label.as_str(), tile.main.short())).or_else(of_card)
    }

    pub fn pool(&self) -> Option<&TileView> {
        self.primary().nth(self.pool?)
    }

    /// Its name, with the `primary` values that a role reads: "Goblin (AC 15)".
    pub(crate) fn against(&self, role: &Role) -> String {
        let read = self.primary().filter(|tile| tile.main.shown.input.is_none() && reads(role, tile));
        match list(read.map(TileView::phrase)) {
            values if values.is_empty() => self.view.name.clone(),
            values => format!("{} ({values})", self.view.name),
        }
    }
}

fn reads(role: &Role, tile: &TileView) -> bool {
    matches!(&tile.main.shown.subject, Subject::Field(id) if role.fields.contains_key(id.local()))
}

/// The first rolls that its content gives it. A character without any has its best ratings, and
/// one of cards alone its cards' rolls.
fn main_rolls<'a>(document: &Document, view: &'a SheetView) -> Vec<(String, &'a RollRequest)> {
    let listed = || view.parts().flat_map(Part::rolls);
    let owned = listed().filter(|action| action.is_from_content());
    let mut rolls: Vec<(String, &RollRequest)> = Vec::new();
    for action in owned {
        let name = action.owner.as_ref().unwrap_or(&action.request.label);
        if rolls.len() < MAIN_ROLLS
            && rolls.iter().all(|(earlier, _)| earlier != name)
            && RollPreview::plain(document, &action.request).dice.is_some()
        {
            rolls.push((name.clone(), &action.request));
        }
    }
    let best = || {
        let mut rated: Vec<&TileView> =
            view.tiles().filter(|tile| tile.main.rolls.first().is_some_and(|roll| !roll.params.is_empty())).collect();
        // Ratings are what most tiles roll. The rest, such as a resistance, answer someone else's move.
        let action = |tile: &TileView| tile.main.rolls[0].action.id.clone();
        let usual = rated
            .iter()
            .map(|tile| action(tile))
            .max_by_key(|own| rated.iter().filter(|tile| action(tile) == *own).count());
        rated.retain(|tile| Some(action(tile)) == usual);
        rated.sort_by(|left, right| {
            right.main.shown.number().unwrap_or(0.0).total_cmp(&left.main.shown.number().unwrap_or(0.0))
        });
        let of_cards =
            listed().filter(|roll| roll.listing.is_none()).map(|roll| (roll.request.title.clone(), &roll.request));
        rated
            .into_iter()
            .map(|tile| (tile.main.label.clone(), &tile.main.rolls[0]))
            .chain(of_cards)
            .take(MAIN_ROLLS)
            .collect()
    };
    if rolls.is_empty() { best() } else { rolls }
}
