//! What a character still lacks, and where each thing can be put right.

use std::sync::Arc;

use serde::Deserialize;
use sheaf_engine::formula::{Expr, Formula};
use sheaf_engine::model::{Character, ChoicePath, Entry, ValueType};
use sheaf_engine::sheet::{Issue, IssueCode};
use sheaf_engine::{Evaluation, Id, Literal, Rules};

use crate::text::{Wording, tr};

/// More places than this are a list to search, not a lead.
const MOST_LEADS: usize = 4;

pub struct Missing {
    pub text: String,
    pub leads: Vec<(String, Lead)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Lead {
    Choice(ChoicePath),
    Field(Id),
    /// A copy, by its instance ID.
    Row(Id),
    /// A content type to add something of.
    Catalog(Id),
}

pub fn checklist(sheet: &Evaluation, issues: &[Issue]) -> Vec<Missing> {
    let words = Wording::new(sheet);
    let named = |lead: Lead| {
        let name = match &lead {
            Lead::Choice(_) => tr!("lead-choose"),
            Lead::Field(field) => tr!("link-to", name = words.field(field)),
            Lead::Row(entry) => tr!("link-to", name = words.entry(entry)),
            Lead::Catalog(of) => tr!("lead-add", name = words.name_of("types.", of)),
        };
        (name, lead)
    };
    issues
        .iter()
        .map(|issue| Missing { text: words.issue(issue), leads: leads(sheet, issue).into_iter().map(named).collect() })
        .collect()
}

fn leads(sheet: &Evaluation, issue: &Issue) -> Vec<Lead> {
    let entry = issue.data.get("entry").or(issue.data.get("entries").and_then(|entries| entries.get(0)));
    let entry = entry
        .and_then(|entry| entry.as_str())
        .map(Id::from)
        .or(issue.source.as_ref().and_then(|source| source.entry.clone()));
    match (issue.data.get("path").and_then(|path| ChoicePath::deserialize(path).ok()), entry, issue.code) {
        (Some(path), ..) => vec![Lead::Choice(path)],
        (_, Some(entry), _) => vec![Lead::Row(entry)],
        (.., IssueCode::OutOfLimits) => vec![Lead::Field(issue.id.clone())],
        _ => constraint_leads(sheet, issue),
    }
}

/// The fields that a formula names, and those that theirs name.
fn gather_fields(rules: &Rules, formula: &Formula, found: &mut Vec<Id>) {
    let Some((tree, pack)) = formula.program().and_then(|program| Some((program.tree(), program.pack()?))) else {
        return;
    };
    let mut waiting = vec![tree];
    while let Some(node) = waiting.pop() {
        if let Expr::Name { path } = node {
            found.extend(
                rules
                    .resolve_name(pack, &path.join("."))
                    .filter(|id| rules.fields.contains_key(id) && !found.contains(id)),
            );
        }
        waiting.extend(node.children().into_iter().rev());
    }
}

/// A constraint is only a formula, so what bears on it is found by trying: one more copy of each type that the
/// character has none of, and one more point in each number.
fn constraint_leads(sheet: &Evaluation, issue: &Issue) -> Vec<Lead> {
    let rules = sheet.rules();
    let mut read = Vec::new();
    let mut next = 0;
    let Some(constraint) = rules.constraints.get(&issue.id) else { return Vec::new() };
    gather_fields(rules, &constraint.check, &mut read);
    while let Some(field) = read.get(next).map(|id| &rules.fields[id]) {
        if let Some(formula) = &field.formula {
            gather_fields(rules, formula, &mut read);
        }
        next += 1;
    }
    let matters = |edit: &dyn Fn(&mut Character)| {
        let mut character = Character::clone(sheet.character());
        edit(&mut character);
        Evaluation::new(sheet.ruleset(), Arc::new(character), sheet.context()).is_ok_and(|tried| {
            read.iter().any(|id| tried.value(id) != sheet.value(id))
                || constraint.check.holds(&tried, &Default::default()) == Ok(true)
        })
    };
    let limits = sheet.sheet().copy_limits;
    let types = rules.content_types.values().filter(|of| {
        let is_held = sheet
            .character()
            .entries()
            .any(|entry| rules.content.get(&entry.item).is_some_and(|item| item.content_type == of.id));
        let is_barred = limits.iter().any(|limit| limit.content_type == of.id && limit.max == Some(0));
        let adding =
            |item: &Id| matters(&|character| character.features.push(Entry::new("trial".into(), item.clone())));
        let addable = rules.items_of(&of.id).find(|item| !item.is_grant_only());
        !of.carried && !is_held && !is_barred && addable.is_some_and(|item| adding(&item.id))
    });
    let leads: Vec<Lead> = types.map(|of| Lead::Catalog(of.id.clone())).take(MOST_LEADS).collect();
    let is_text = |id: &&Id| rules.fields[*id].input && rules.fields[*id].decl.kind == ValueType::String;
    let raised = |id: &&Id| {
        let saved = sheet
            .character()
            .values
            .get(*id)
            .and_then(Literal::as_number)
            .or_else(|| sheet.value(id).ok()?.to_number().ok());
        let raising = |saved: f64| {
            matters(&|character| {
                character.values.insert((*id).clone(), Literal::number(saved + 1.0));
            })
        };
        rules.fields[*id].input && saved.is_some_and(raising)
    };
    let field = || {
        read.iter()
            .find(is_text)
            .or_else(|| rules.fields.keys().find(raised))
            .or(read.iter().find(|id| rules.fields[*id].input))
    };
    if leads.is_empty() { field().map(|id| Lead::Field(id.clone())).into_iter().collect() } else { leads }
}
