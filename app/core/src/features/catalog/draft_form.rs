//! The homebrew form: what it asks, and what the draft comes to.

use std::collections::BTreeSet;

use serde::Deserialize;
use sheaf_engine::model::{Aim, Change, Referent, StepKind, TEMPLATE, ValueType};
use sheaf_engine::{Error, ErrorCode, Id, Literal, Rules, tag_matches};

use super::{Applies, Draft, EffectOp, EffectTarget};
use crate::document::Document;
use crate::features::roll::{FormField, Slot};
use crate::present::{Consequence, ListInput, consequences, has_typed_members};
use crate::text::{Wording, list, tr};

pub struct DraftForm {
    pub draft: Draft,
    pub title: String,
    pub fields: Vec<FormField>,
    /// Those that few items need.
    pub more_fields: Vec<FormField>,
    /// The lists, and the sets whose members are typed, each with its field's name.
    pub lists: Vec<(Id, ListInput)>,
    /// The name of a field whose value keeps the item from loading, and what is wrong with that value.
    pub field_problem: Option<(Id, String)>,
    /// The tags that items of its type have.
    pub tags: Vec<(Id, String)>,
    /// What an effect may be aimed at, with its name, its kind and its usual operation.
    pub targets: Vec<(EffectTarget, String, String, EffectOp)>,
    pub effects: Vec<EffectForm>,
    pub other_effects: usize,
    pub applies: Vec<(Applies, String)>,
    /// The item as its row will read, in Markdown.
    pub card: String,
    pub consequences: Vec<Consequence>,
    /// The batch that saves it, or what stands in the way.
    pub saving: Result<Vec<Change>, String>,
}

pub struct EffectForm {
    pub target: String,
    pub ops: &'static [EffectOp],
    /// For a grant, what the set may hold.
    pub members: Vec<(Id, String)>,
}

/// The tags that the game's roll steps are written with, and those below them.
fn roll_tags(rules: &Rules) -> impl Iterator<Item = &Id> {
    let steps = rules
        .actions
        .values()
        .flat_map(|action| action.all_steps())
        .filter(|step| matches!(step.kind, StepKind::Roll(_)));
    let aimed = rules.situational.values().flat_map(|choice| &choice.rolls);
    let written: BTreeSet<&Id> =
        steps.flat_map(|step| &step.tags).filter_map(|tag| tag.written()).chain(aimed).collect();
    rules.tags.iter().filter(move |tag| written.iter().any(|own| tag_matches(own, tag) || tag_matches(tag, own)))
}

fn targets(words: &Wording) -> Vec<(EffectTarget, String, String, EffectOp)> {
    let rules = words.rules();
    let is_shown = |id: &Id| rules.display.fields.get(id).is_none_or(|hints| !hints.hidden);
    let can_grant = |of: &Option<Referent>| matches!(of, Some(Referent::Tag | Referent::Field | Referent::Content(_)));
    let fields = rules.fields.values().filter(|field| {
        is_shown(&field.id)
            && (field.decl.kind.is_numeric() || field.decl.kind == ValueType::Set && can_grant(&field.decl.of))
    });
    let fields = fields
        .map(|field| (EffectTarget::Field(field.id.clone()), words.field(&field.id), tr!("homebrew-target-value")));
    let name = |tag: &Id| {
        tag.rsplit_once('.')
            .map_or_else(|| words.tag(tag), |(parent, _)| format!("{}: {}", words.tag(parent), words.tag(tag)))
    };
    let rolls = roll_tags(rules).map(|tag| (EffectTarget::Rolls(tag.clone()), name(tag), tr!("homebrew-target-rolls")));
    fields
        .chain(rolls)
        .map(|(target, name, kind)| {
            let op = target.ops(rules)[0];
            (target, name, kind, op)
        })
        .collect()
}

impl DraftForm {
    pub(super) fn new(document: &Document, draft: &Draft) -> Self {
        let sheet = document.stocked();
        let of = &draft.content_type;
        let words = Wording::new(sheet);
        let rules = sheet.rules();
        let inherited = draft
            .base
            .as_ref()
            .and_then(|base| rules.content.get(base))
            .map(|base| rules.plain_view(base))
            .unwrap_or_default();
        let mut fields = Vec::new();
        let mut more_fields = Vec::new();
        let mut lists = Vec::new();
        let takes_templates =
            rules.items_of(TEMPLATE).flat_map(|template| &template.applies_to).any(|query| query.of == *of);
        for field in words.item_fields(of) {
            let value = draft.fields.get(field.name).cloned().or_else(|| Some(inherited.get(field.name)?.to_literal()));
            let setters = rules.items_of(of).filter(|item| item.fields.contains_key(field.name)).count();
            if !field.is_own && !takes_templates && setters == 0 {
                continue;
            }
            if field.decl.kind == ValueType::List || field.decl.kind == ValueType::Set && has_typed_members(field.decl)
            {
                let default = field.decl.default.as_ref().map(|default| default.written());
                let input = ListInput::new(&words, field.label, &[field.text], field.decl, value.as_ref().or(default));
                lists.push((field.name.clone(), input));
                continue;
            }
            let is_usual =
                field.decl.required || (field.is_own || setters > 0) && setters * 2 >= rules.items_of(of).count();
            let named = (Slot::Param(field.name.clone()), field.label);
            let asked =
                FormField::new(&words, named, &[field.text], (field.decl, rules.options_for(field.decl)), value);
            if is_usual { &mut fields } else { &mut more_fields }.push(FormField {
                has_default_text: false,
                required: field.decl.required,
                optional: !field.decl.required,
                ..asked
            });
        }
        let used: BTreeSet<&Id> = rules.items_of(of).flat_map(|item| &item.tags).chain(&draft.tags).collect();
        let targets = targets(&words);
        let effects = draft.effects.iter().map(|effect| {
            let set = if let EffectTarget::Field(id) = &effect.target { rules.fields.get(id) } else { None };
            let members = set.map(|set| rules.options_for(&set.decl)).unwrap_or_default().into_iter();
            let named = targets.iter().find(|(target, ..)| *target == effect.target).map(|(_, name, ..)| name.clone());
            let (EffectTarget::Field(id) | EffectTarget::Rolls(id)) = &effect.target;
            EffectForm {
                target: named.or_else(|| words.reference(id)).unwrap_or_default(),
                ops: effect.target.ops(rules),
                members: members.map(|id| (id.clone(), words.declared_value(&[], None, &Literal::from(&id)))).collect(),
            }
        });
        let is_equippable = rules.content_types.get(of).is_some_and(|of| of.equippable);
        let applies = [
            Some((Applies::Always, tr!("homebrew-always"))),
            is_equippable.then(|| (Applies::WhileEquipped, tr!("homebrew-while-equipped"))),
            Some((Applies::WhenApplied, tr!("homebrew-when-applied"))),
        ];
        let mut form = Self {
            title: match &draft.base {
                _ if !draft.is_new => tr!("homebrew-title-edit", name = words.item(&draft.id)),
                Some(base) => tr!("homebrew-title-variant", name = words.item(base)),
                None => tr!("homebrew-title-new", name = words.name_of("types.", of)),
            },
            tags: used.into_iter().map(|tag| (tag.clone(), words.tag(tag))).collect(),
            effects: effects.collect(),
            other_effects: draft.other_effects.len(),
            applies: applies.into_iter().flatten().collect(),
            card: String::new(),
            consequences: Vec::new(),
            saving: Ok(Vec::new()),
            draft: draft.clone(),
            targets,
            fields,
            more_fields,
            lists,
            field_problem: None,
        };
        form.saving = form.try_out(document);
        form
    }

    /// Fills in the preview, and gives the batch.
    fn try_out(&mut self, document: &Document) -> Result<Vec<Change>, String> {
        let draft = &self.draft;
        let words = Wording::new(document.evaluation());
        let fields =
            self.fields.iter().filter(|field| field.required && field.value.is_none()).map(|field| field.label.clone());
        let effects = draft
            .effects
            .iter()
            .zip(&self.effects)
            .filter(|(effect, _)| effect.op.takes_value() && effect.value.trim().is_empty());
        let lacking = list(
            draft
                .name
                .trim()
                .is_empty()
                .then(|| tr!("name"))
                .into_iter()
                .chain(fields)
                .chain(effects.map(|(_, form)| form.target.clone())),
        );
        if !lacking.is_empty() {
            return Err(tr!("homebrew-lacks", list = lacking));
        }
        for (effect, form) in draft.effects.iter().zip(&self.effects) {
            effect.echo().map_err(|reason| format!("{}: {reason}", form.target))?;
        }
        let saved = document.trial().then(&[draft.saving(document)]);
        let given = saved.and_then(|saved| saved.then(&draft.giving(&saved.sheet, &document.game().extras)));
        let given = match given {
            Ok(given) => given,
            Err(error) => return Err(self.refusal(&error, &words)),
        };
        let words = Wording::new(&given.sheet);
        self.card = words.with_fields(&draft.id, words.held_card(&draft.id, None));
        let copies = given.sheet.character().inventory.iter().filter(|entry| entry.item == draft.id && draft.is_new);
        let equipping: Vec<Change> =
            copies.map(|entry| Change::Equip { aim: Aim::Entry { entry: entry.id.clone() }, equipped: true }).collect();
        let in_use = given.then(&equipping).unwrap_or_else(|_| given.clone());
        self.consequences =
            consequences(document.evaluation(), &in_use.sheet, &document.game().extras, Some(&draft.id));
        Ok(given.changes)
    }

    /// Why the item doesn't load. A problem with one of its fields is also noted for that field.
    fn refusal(&mut self, error: &Error, words: &Wording) -> String {
        let in_fields = self.fields.iter().chain(&self.more_fields).filter_map(|field| match &field.slot {
            Slot::Param(name) => Some((name, &field.label)),
            _ => None,
        });
        let mut asked = in_fields.chain(self.lists.iter().map(|(name, list)| (name, &list.label)));
        let Some((name, label)) = asked.find(|(name, _)| is_about_field(error, name)) else {
            return words.error(error);
        };
        let problem = match item_field_fault(error, "reason") {
            Some("not-allowed") => tr!("homebrew-field-not-allowed"),
            Some("missing") => tr!("homebrew-field-missing"),
            Some(_) => tr!("homebrew-field-wrong-type"),
            None => words.error(error),
        };
        let refusal = format!("{label}: {problem}");
        self.field_problem = Some((name.clone(), problem));
        refusal
    }
}

/// One particular of the `invalid-item-field` that a homebrew error stands for.
fn item_field_fault<'a>(error: &'a Error, key: &str) -> Option<&'a str> {
    let cause = ErrorCode::deserialize(error.data.get("cause")?).ok()?;
    error.data.get("detail").filter(|_| cause == ErrorCode::InvalidItemField)?.get(key)?.as_str()
}

fn is_about_field(error: &Error, name: &str) -> bool {
    let is_at_it = |path: &str| path.split('/').skip_while(|segment| *segment != "fields").nth(1) == Some(name);
    error.code == ErrorCode::HomebrewError
        && (item_field_fault(error, "field") == Some(name) || error.path.as_deref().is_some_and(is_at_it))
}
