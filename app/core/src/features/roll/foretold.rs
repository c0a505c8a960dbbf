//! What waiting changes would do to their character, in words.

use std::rc::Rc;

use sheaf_engine::model::{Change, Reason, Target, ValueType};
use sheaf_engine::{Adjustment, Applied, ApplyOptions, Evaluation, FieldAdjustment, Id, Literal};

use super::{FormField, reactions};
use crate::dice::RandomDice;
use crate::document::{Document, Refusal, SheetErrors};
use crate::features::Problem;
use crate::text::{Wording, list, plain_number, tr};

#[derive(Default)]
pub struct Foretold {
    pub name: String,
    pub text: String,
    /// Where an amount isn't the one that was asked for, and why.
    pub resistances: Vec<String>,
    /// What each change is of, for editing it.
    pub labels: Vec<String>,
    /// The situational choices that the character has for it.
    pub reactions: Vec<FormField>,
    /// What those cost.
    pub costs: Vec<String>,
    /// Why it can't be applied.
    pub problem: Option<String>,
}

/// Tries changes that have the faces of any dice that they meet.
fn tried(document: &Document, sheet: &Rc<Evaluation>, changes: &[Change]) -> Result<Applied, Refusal> {
    document.editable()?;
    sheet
        .apply(changes, ApplyOptions::in_play(&mut RandomDice::seeded(0)))
        .map_err(|rejected| Refusal::Rejected(SheetErrors { errors: rejected.errors, sheet: sheet.clone() }))
}

/// "11 slashing", after whatever lessens it.
fn amount(words: &Wording, made: &FieldAdjustment) -> String {
    let kind = made.tags.last().filter(|tag| tag.contains('.')).map(|tag| words.tag(tag));
    [plain_number(made.taken.unwrap_or(made.by).0.abs())].into_iter().chain(kind).collect::<Vec<_>>().join(" ")
}

/// A switch that the changes don't select is off, whatever its default.
fn reaction_field(sheet: &Evaluation, changes: &[Change], id: &Id) -> FormField {
    let off = Literal::Bool(false);
    let is_switch = sheet.rules().situational[id].decl.kind == ValueType::Boolean;
    FormField::situational(sheet, None, id, reactions::selected(changes, id).or(is_switch.then_some(&off)))
}

impl Foretold {
    pub(super) fn new(document: &Document, sheet: &Rc<Evaluation>, changes: &[Change]) -> Self {
        let name = document.name();
        let words = Wording::new(sheet);
        let label = |change: &Change| match change {
            Change::Adjust(adjust) => words.adjusted(adjust),
            other => list(words.foretell(std::slice::from_ref(other)).into_iter()),
        };
        let labels = changes.iter().map(label).collect();
        let offered = reactions::offered(sheet, changes);
        let fields = offered.iter().map(|id| reaction_field(sheet, changes, id)).collect();
        let applied = match tried(document, sheet, changes) {
            Ok(applied) => applied,
            Err(refusal) => {
                let problem = Some(Problem::from(refusal).to_string());
                return Self { name, labels, reactions: fields, problem, ..Self::default() };
            }
        };
        let health = document.game().extras.health.as_ref();
        let harms = applied.adjustments.iter().filter_map(|adjustment| match adjustment {
            Adjustment::Field(made) if Some(&made.field) == health && made.requested.is_some_and(|by| by.0 < 0.0) => {
                Some(amount(&words, made))
            }
            _ => None,
        });
        let harm = Some(list(harms)).filter(|harm| !harm.is_empty()).map(|harm| tr!("approval-takes", amount = harm));
        let effects = sheet.sheet().effects;
        let resistance = |adjustment: &Adjustment| {
            let Adjustment::Field(made) = adjustment else { return None };
            let asked = made.requested?.0.abs();
            let taken = made.taken?.0.abs();
            if made.reason != Reason::Requested || asked == taken {
                return None;
            }
            let causes = effects.iter().filter(|effect| {
                !effect.suppressed
                    && matches!(&effect.target, Target::Incoming { incoming } if incoming.matches(&made.field, &made.tags))
            });
            // What applies only sometimes is named only if nothing else can be the cause.
            let is_certain = causes.clone().any(|effect| !effect.is_conditional);
            let mut names: Vec<_> = causes
                .filter(|effect| !is_certain || !effect.is_conditional)
                .map(|effect| words.source(&effect.source))
                .collect();
            names.dedup();
            let mut is_chosen = false;
            for id in offered.iter().filter(|id| reactions::selected(changes, id).is_some()) {
                if reactions::reaches(&sheet.rules().situational[id], &made.field, &made.tags) {
                    names.push(words.situational(id));
                    is_chosen = true;
                }
            }
            let from = plain_number(asked);
            let to = plain_number(taken);
            let source = list(names.into_iter());
            Some(if is_chosen && taken < asked {
                tr!("approval-reduced", from = from, to = to, source = source)
            } else if taken == 0.0 {
                tr!("approval-immune", from = from, source = source)
            } else if taken < asked {
                tr!("approval-resists", from = from, to = to, source = source)
            } else {
                tr!("approval-vulnerable", from = from, to = to, source = source)
            })
        };
        let mut lines = words.foretell(changes);
        // Harm to someone who has nothing left to lose changes no value, and is then only described again.
        if harm.is_some() && sheet.differences_after(changes).is_ok_and(|found| found.is_empty()) {
            lines = vec![tr!("approval-no-effect")];
        }
        Self {
            text: harm.into_iter().chain(lines).collect::<Vec<_>>().join(" · "),
            resistances: applied.adjustments.iter().filter_map(resistance).collect(),
            name,
            labels,
            reactions: fields,
            costs: offered.iter().filter_map(|id| reactions::cost(document, sheet, changes, id)).collect(),
            problem: None,
        }
    }
}
