//! Why a field is where it is on the sample's sheet, and what a formula comes to there.

use sheaf_engine::formula::{Bindings, Formula, Value};
use sheaf_engine::layout::{Subject, View};
use sheaf_engine::model::{Group, Hints, Visibility};
use sheaf_engine::{Error, Id, Literal};

use super::Studio;
use crate::document::Document;
use crate::packs::check::Spot;
use crate::present::TileView;
use crate::text::{Wording, list, tr};

pub struct Inspection {
    pub name: String,
    pub id: Id,
    /// Each with its label.
    pub facts: Vec<(String, String)>,
    /// Why it has no tile of its own in this view.
    pub absence: Option<String>,
    pub definition: Option<Spot>,
    pub readers: Vec<Spot>,
}

/// A keyword as a pack writes it.
fn keyword(word: impl serde::Serialize) -> String {
    serde_json::json!(word).as_str().unwrap_or_default().into()
}

fn absence(
    document: &Document,
    id: &Id,
    hints: &Hints,
    groups: &[(&Group, bool)],
    visibility: Visibility,
) -> Option<String> {
    let view = document.view();
    let subject = Subject::Field(id.clone());
    let tiles = || view.tiles();
    if tiles().any(|tile| tile.main.shown.subject == subject) {
        return None;
    }
    let failing = |condition: &Option<Formula>| {
        let condition =
            condition.as_ref().filter(|own| own.holds(document.evaluation(), &Bindings::default()) == Ok(false));
        condition.map(|condition| condition.written().to_string())
    };
    let host = tiles().find(|tile: &&TileView| tile.values().any(|value| value.shown.subject == subject));
    let of_group = groups.iter().find_map(|(group, _)| Some((group, failing(&group.show_when)?)));
    Some(match (host, failing(&hints.show_when), of_group) {
        (Some(tile), ..) => tr!("absent-companion", name = &tile.main.label),
        _ if hints.hidden => tr!("absent-hidden"),
        (_, Some(condition), _) => tr!("absent-condition", formula = condition),
        (.., Some((group, condition))) => tr!("absent-group-condition", group = group.id.as_str(), formula = condition),
        _ if view.mode == View::Compact && visibility != Visibility::Primary => tr!("absent-not-primary"),
        _ => tr!("absent-background"),
    })
}

impl Inspection {
    pub(super) fn new(studio: &Studio, document: &Document, id: &Id) -> Option<Self> {
        let rules = document.evaluation().rules();
        let plain = Hints::default();
        let field = rules.fields.get(id)?;
        let hints = rules.display.fields.get(id).unwrap_or(&plain);
        let member = |group| Some((group, rules.fields_of(group).into_iter().find(|(own, _)| *own == id)?.1));
        let groups: Vec<(&Group, bool)> = rules.display.groups.iter().filter_map(member).collect();
        let inherited = groups.iter().filter_map(|(group, _)| group.visibility).min();
        let visibility = hints.visibility.or(inherited).unwrap_or_default();
        let group = |(group, by_query): &(&Group, bool)| {
            if *by_query { tr!("inspect-by-query", name = group.id.as_str()) } else { group.id.to_string() }
        };
        let kind = keyword(field.decl.kind);
        let readers = studio.checked.readers_of(id);
        let facts = [
            (
                tr!("inspect-type"),
                if field.input { tr!("inspect-input", kind = kind) } else { tr!("inspect-derived", kind = kind) },
            ),
            (
                tr!("inspect-formula"),
                field.formula.as_ref().map(|formula| formula.written().to_string()).unwrap_or_default(),
            ),
            (
                tr!("inspect-group"),
                if groups.is_empty() { tr!("inspect-no-group") } else { list(groups.iter().map(group)) },
            ),
            (
                tr!("inspect-priority"),
                hints.priority.map_or_else(|| tr!("inspect-no-priority"), |priority| priority.to_string()),
            ),
            (
                tr!("inspect-visibility"),
                match (hints.visibility, inherited) {
                    (Some(_), _) => keyword(visibility),
                    (_, Some(_)) => tr!("inspect-from-group", value = keyword(visibility)),
                    _ => tr!("inspect-by-default", value = keyword(visibility)),
                },
            ),
            (
                tr!("inspect-with"),
                list(hints.with.iter().map(|own| format!("{} ({})", own.field.local(), keyword(own.role)))),
            ),
            (tr!("inspect-rolls"), list(hints.rolls.iter().map(|roll| roll.action.local().into()))),
            (tr!("inspect-read-by"), tr!("inspect-formulas", count = readers.len())),
        ];
        Some(Self {
            name: Wording::new(document.evaluation()).field(id),
            id: id.clone(),
            facts: facts.into_iter().filter(|(_, value)| !value.is_empty()).collect(),
            absence: absence(document, id, hints, &groups, visibility),
            definition: studio.checked.definition_of(id),
            readers,
        })
    }
}

/// A formula's value on the sample, and its type as formulas name it. `None` while the pack has never loaded.
pub fn try_formula(studio: &Studio, sample: &Document, text: &str) -> Option<Result<(String, &'static str), Error>> {
    let sheet = sample.evaluation();
    let pack = studio.game.as_ref()?.packs.last()?.id();
    let formula = sheet.rules().compile(&Literal::from(text), pack);
    let value = formula.and_then(|formula| formula.evaluate(sheet, &Bindings::default()));
    Some(value.map(|value| {
        let kind = match value {
            Value::Int(_) => "int",
            Value::Decimal(_) => "decimal",
            Value::Bool(_) => "bool",
            Value::Text(_) => "string",
            Value::Dice(_) => "dice",
            Value::List(_) => "list",
            _ => "",
        };
        (value.to_literal().to_string(), kind)
    }))
}
