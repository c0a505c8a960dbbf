//! Turns the changes that a pack writes, with formulas, into changes that can be applied.

use super::Evaluation;
use crate::base::{Error, ErrorCode, Id, Literal, Map, limits};
use crate::formula::{Bindings, Formula, Record, Root, Value};
use crate::model::*;
use crate::ruleset::Kind;

/// A roll's items summed by their tag below a split's. Items with no such tag have `None`.
pub(crate) type SplitGroups<'a> = &'a dyn Fn(&Split) -> Result<Vec<(Option<Id>, Value)>, Error>;

/// Resolves proposed changes for one action step or follow-up.
pub(crate) struct Proposer<'a> {
    sheet: &'a Evaluation,
    /// Where computed IDs resolve.
    pack: &'a Id,
    /// The activation that `self` means.
    activation: usize,
    to: &'a Destination,
    /// The copy that `entry: picked` means.
    pub picked: Option<Id>,
    pub groups: Option<SplitGroups<'a>>,
    /// Instance IDs that earlier changes have given to new copies.
    pub taken: Vec<Id>,
    /// How many changes `forEach` has made.
    pub repeats: usize,
}

fn need<'a, T>(part: &'a Option<T>, name: &str) -> Result<&'a T, Error> {
    part.as_ref().ok_or_else(|| Error::shape(format_args!("a proposed change lacks `{name}`")))
}

fn unknown_reference(id: &Id) -> Error {
    Error::new(ErrorCode::UnknownReference).with("id", id)
}

impl<'a> Proposer<'a> {
    pub fn new(sheet: &'a Evaluation, pack: &'a Id, activation: usize, to: &'a Destination) -> Self {
        Self { sheet, pack, activation, to, picked: None, groups: None, taken: Vec::new(), repeats: 0 }
    }

    pub fn resolve(&mut self, proposed: &[ProposedChange], roots: &Bindings) -> Result<Vec<Change>, Error> {
        let mut changes = Vec::new();
        for change in proposed {
            let Some(list) = &change.for_each else {
                self.resolve_one(change, roots, &mut changes)?;
                continue;
            };
            for element in list.evaluate(self.sheet, roots)?.to_list()? {
                self.repeats += 1;
                limits::ACTION_STEPS.check(self.repeats)?;
                self.resolve_one(change, &roots.with(Root::Element, element.clone()), &mut changes)?;
            }
        }
        Ok(changes)
    }

    fn resolve_one(
        &mut self,
        change: &ProposedChange,
        roots: &Bindings,
        changes: &mut Vec<Change>,
    ) -> Result<(), Error> {
        let sheet = self.sheet;
        let wanted = |roots: &Bindings| sheet.meets(change.when.as_ref(), roots);
        let (Some(split), Some(groups)) = (&change.split, self.groups) else {
            if wanted(roots)? {
                changes.push(self.change(change, roots)?);
            }
            return Ok(());
        };
        if change.when.as_ref().is_none_or(|when| when.reads(&[Root::Part])) || wanted(roots)? {
            for (tag, total) in groups(split)? {
                let roots = roots.with(
                    Root::Part,
                    Record::default().with("total", total).with("tag", &tag.clone().unwrap_or_default()),
                );
                if wanted(&roots)? {
                    changes.push(Change::Adjust(self.adjust(change, tag, &roots)?));
                }
            }
        }
        Ok(())
    }

    fn value(&self, formula: &Option<Formula>, name: &str, roots: &Bindings) -> Result<Value, Error> {
        need(formula, name)?.evaluate(self.sheet, roots)
    }

    fn optional<T>(
        &self,
        formula: &Option<Formula>,
        roots: &Bindings,
        read: fn(&Value) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        formula.as_ref().map(|formula| read(&formula.evaluate(self.sheet, roots)?)).transpose()
    }

    fn change(&mut self, change: &ProposedChange, roots: &Bindings) -> Result<Change, Error> {
        let key = || need(&change.key, "key").cloned();
        let option = || self.optional(&change.option, roots, |option| Ok(option.to_literal()));
        Ok(match change.kind {
            ChangeKind::Set => Change::Set {
                field: self.field(change, roots)?,
                value: self.value(&change.value, "value", roots)?.to_literal(),
            },
            ChangeKind::Adjust => Change::Adjust(self.adjust(change, None, roots)?),
            ChangeKind::AddItem => Change::AddItem { entry: self.new_entry(change, roots)? },
            ChangeKind::RemoveItem => Change::RemoveItem { aim: self.aim(change, roots)? },
            ChangeKind::Equip => Change::Equip {
                aim: self.aim(change, roots)?,
                equipped: self.value(&change.equipped, "equipped", roots)?.to_bool()?,
            },
            ChangeKind::SetState => Change::SetState {
                aim: self.aim(change, roots)?,
                key: key()?,
                value: self.operand(change, need(&change.value, "value")?, roots)?,
            },
            ChangeKind::AdjustState => Change::AdjustState {
                aim: self.aim(change, roots)?,
                key: key()?,
                by: self.operand(change, need(&change.by, "by")?, roots)?,
            },
            ChangeKind::SetQuantity => Change::SetQuantity {
                aim: self.aim(change, roots)?,
                value: self.operand(change, need(&change.value, "value")?, roots)?,
            },
            ChangeKind::AdjustQuantity => Change::AdjustQuantity {
                aim: self.aim(change, roots)?,
                by: self.operand(change, need(&change.by, "by")?, roots)?,
            },
            ChangeKind::ApplyTemplate | ChangeKind::RemoveTemplate => {
                let Aim::Entry { entry } = self.aim(change, roots)? else {
                    return Err(Error::shape("a template change names one entry"));
                };
                let template = self.content(need(&change.template, "template")?, true, roots)?;
                if change.kind == ChangeKind::ApplyTemplate {
                    Change::ApplyTemplate { entry, template }
                } else {
                    Change::RemoveTemplate { entry, template }
                }
            }
            ChangeKind::ApplyEffect => self.apply_effect(change, roots)?,
            ChangeKind::RemoveEffect => Change::RemoveEffect { aim: self.effect_aim(change, roots)? },
            ChangeKind::ToggleEffect => Change::ToggleEffect {
                aim: self.effect_aim(change, roots)?,
                active: self.value(&change.active, "active", roots)?.to_bool()?,
            },
            ChangeKind::Choose => Change::Choose {
                path: self.path(need(&change.path, "path")?, roots)?,
                option: need(&option()?, "option")?.clone(),
            },
            ChangeKind::Unchoose => {
                Change::Unchoose { path: self.path(need(&change.path, "path")?, roots)?, option: option()? }
            }
            ChangeKind::FinishCreation => Change::FinishCreation,
            ChangeKind::DismissFollowUp => Change::DismissFollowUp { id: need(&change.id, "id")?.clone() },
            ChangeKind::ClearFollowUp => Change::ClearFollowUp { id: need(&change.id, "id")?.clone() },
            ChangeKind::OfferFollowUp => self.offer(change, roots)?,
            ChangeKind::SetExtension | ChangeKind::SetHomebrew => {
                return Err(Error::new(ErrorCode::UnknownChangeType).with("type", change.kind));
            }
        })
    }

    fn adjust(&self, change: &ProposedChange, group: Option<Id>, roots: &Bindings) -> Result<Adjust, Error> {
        let mut tags = self.sheet.tags(&change.tags, roots)?;
        tags.extend(group.filter(|group| !tags.contains(group)));
        let adjust = Adjust::new(self.field(change, roots)?, self.value(&change.by, "by", roots)?.to_number()?);
        Ok(Adjust { tags: Some(tags).filter(|tags| !tags.is_empty()), ..adjust })
    }

    /// Whether an ID is for the receiving character to check, since its packs aren't loaded here.
    fn is_theirs(&self, id: &Id) -> bool {
        match self.to {
            Destination::Actor => false,
            Destination::Role(_) => self.sheet.rules().is_foreign(id),
            Destination::Link { .. } => id.pack().is_some(),
        }
    }

    fn field(&self, change: &ProposedChange, roots: &Bindings) -> Result<Id, Error> {
        let id = match need(&change.field, "field")? {
            MaybeComputed::Written(id) => return Ok(id.clone()),
            MaybeComputed::Computed { formula } => formula.evaluate(self.sheet, roots)?.to_id()?,
        };
        let rules = self.sheet.rules();
        match rules.find(&rules.fields, self.pack, &id).filter(|_| !matches!(self.to, Destination::Link { .. })) {
            _ if self.is_theirs(&id) => Ok(id),
            Some((_, id, field)) if field.input => Ok(id.clone()),
            Some((_, id, _)) => Err(Error::new(ErrorCode::NotInputField).with("field", id)),
            None => Err(Error::new(ErrorCode::UnknownField).with("field", id)),
        }
    }

    fn content(&self, formula: &Formula, template: bool, roots: &Bindings) -> Result<Id, Error> {
        let id = formula.evaluate(self.sheet, roots)?.to_id()?;
        let rules = self.sheet.rules();
        if self.is_theirs(&id) {
            return Ok(id);
        }
        rules
            .resolve(Kind::Content, self.pack, &id)
            .filter(|found| rules.content[found].is_template() == template)
            .ok_or_else(|| unknown_reference(&id))
    }

    fn instance(&self, entry: &MaybeComputed<Id>, roots: &Bindings) -> Result<Id, Error> {
        let own = &self.sheet.active.all[self.activation].source.entry;
        match entry {
            MaybeComputed::Computed { formula } => Some(formula.evaluate(self.sheet, roots)?.to_id()?)
                .filter(|id| !id.is_empty())
                .ok_or_else(Error::mismatch),
            MaybeComputed::Written(word) => match word.as_str() {
                "self" => own.as_ref(),
                "picked" => self.picked.as_ref(),
                _ => Some(word),
            }
            .cloned()
            .ok_or_else(|| Error::new(ErrorCode::NotOwned).with("entry", word)),
        }
    }

    fn path(&self, path: &ProposedPath, roots: &Bindings) -> Result<ChoicePath, Error> {
        let entry = path.entry.as_ref().map(|entry| self.instance(entry, roots)).transpose()?;
        Ok(ChoicePath {
            entry,
            choice: path.choice.evaluate(self.sheet, roots)?.to_list()?.iter().map(Value::to_literal).collect(),
        })
    }

    fn aim(&self, change: &ProposedChange, roots: &Bindings) -> Result<Aim, Error> {
        let filter = |filter: &ProposedFilter| {
            Ok::<_, Error>(Filter { condition: self.sheet.passed_on(&filter.condition, roots)?, limit: filter.limit })
        };
        Ok(match change {
            ProposedChange { copies: Some(query), .. } => {
                let condition =
                    query.condition.as_ref().map(|condition| self.sheet.passed_on(condition, roots)).transpose()?;
                Aim::Copies { copies: CopiesQuery { content_type: query.of.clone(), condition }, limit: change.limit }
            }
            ProposedChange { applied: Some(applied), .. } => Aim::Applied { applied: filter(applied)? },
            ProposedChange { picks: Some(picks), .. } => Aim::Picks { picks: filter(picks)? },
            ProposedChange { pick: Some(_), .. } => {
                let mut path = self.sheet.active.all[self.activation].path.clone().unwrap_or_default();
                let option = path.choice.pop().ok_or(ErrorCode::NotPicked)?;
                Aim::Pick { path, option }
            }
            ProposedChange { path: Some(path), .. } => Aim::Pick {
                path: self.path(path, roots)?,
                option: self.value(&change.option, "option", roots)?.to_literal(),
            },
            ProposedChange { entry: Some(ProposedEntry::Existing(entry)), .. } => {
                Aim::Entry { entry: self.instance(entry, roots)? }
            }
            _ => Aim::Effect { id: self.instance(&MaybeComputed::Written(need(&change.id, "entry")?.clone()), roots)? },
        })
    }

    fn effect_aim(&self, change: &ProposedChange, roots: &Bindings) -> Result<Aim, Error> {
        Ok(match self.aim(change, roots)? {
            Aim::Entry { entry } => Aim::Effect { id: entry },
            other => other,
        })
    }

    /// A `value` or `by`. Under a query it travels as a formula, and stays one if it reads each match.
    fn operand(&self, change: &ProposedChange, formula: &Formula, roots: &Bindings) -> Result<Literal, Error> {
        let by_query = change.copies.is_some() || change.applied.is_some() || change.picks.is_some();
        if by_query && formula.reads(&[Root::Own, Root::Item, Root::Batch]) {
            return self.sheet.passed_on(formula, roots);
        }
        match formula.evaluate(self.sheet, roots)? {
            text @ Value::Text(_) if by_query => Ok(text.to_expr()?.to_string().as_str().into()),
            value => Ok(value.to_literal()),
        }
    }

    fn apply_effect(&self, change: &ProposedChange, roots: &Bindings) -> Result<Change, Error> {
        let value = |formula: &Formula| match formula.reads(&[Root::Batch]) {
            true => self.sheet.passed_on(formula, roots).map(|formula| StateValue::Computed { formula }),
            false => formula.evaluate(self.sheet, roots).map(|value| StateValue::Given(value.to_literal())),
        };
        let state: Map<StateValue> = change
            .state
            .iter()
            .map(|(key, formula)| Ok((key.clone(), value(formula)?)))
            .collect::<Result<_, Error>>()?;
        Ok(Change::ApplyEffect {
            id: change.id.clone(),
            source: self.content(need(&change.source, "source")?, false, roots)?,
            active: self.optional(&change.active, roots, Value::to_bool)?,
            state: Some(state).filter(|state| !state.is_empty()),
        })
    }

    fn new_entry(&mut self, change: &ProposedChange, roots: &Bindings) -> Result<Entry, Error> {
        let Some(ProposedEntry::New(new)) = &change.entry else {
            return Err(Error::shape("`addItem` needs an entry with an `item`"));
        };
        let item = self.content(&new.item, false, roots)?;
        let in_use = |id: &str| self.sheet.character().uses_id(id) || self.taken.iter().any(|taken| taken == id);
        let id = new.id.clone().unwrap_or_else(|| fresh_id(&item, in_use));
        self.taken.push(id.clone());
        Ok(Entry {
            templates: new.templates.clone().into(),
            equipped: self.optional(&new.equipped, roots, Value::to_bool)?,
            quantity: self.optional(&new.quantity, roots, Value::to_int)?,
            state: self.sheet.arguments(&new.state, roots)?.into(),
            choices: self.picks(&new.choices, roots)?.into(),
            ..Entry::new(id, item)
        })
    }

    fn picks(&self, tree: &Map<Vec<ProposedPick>>, roots: &Bindings) -> Result<ChoiceTree, Error> {
        let pick = |pick: &ProposedPick| {
            let option = match &pick.option {
                MaybeComputed::Written(option) => option.clone(),
                MaybeComputed::Computed { formula } => match formula.evaluate(self.sheet, roots)? {
                    option @ (Value::Text(_) | Value::Int(_) | Value::Decimal(_)) => option.to_literal(),
                    _ => return Err(Error::mismatch()),
                },
            };
            Ok(Pick { choices: self.picks(&pick.choices, roots)?.into(), ..Pick::new(option) })
        };
        tree.iter()
            .map(|(key, picks)| Ok((key.clone(), picks.iter().map(pick).collect::<Result<_, Error>>()?)))
            .collect()
    }

    /// The proposing content's follow-up of that name, else the rules'.
    fn offer(&self, change: &ProposedChange, roots: &Bindings) -> Result<Change, Error> {
        let name = need(&change.follow_up, "followUp")?;
        let declared = self.sheet.follow_ups();
        let named = |activation| {
            declared.iter().rfind(|own| {
                own.activation == activation
                    && (own.follow_up.id == *name || own.id == *name)
                    && own.follow_up.during.is_none()
            })
        };
        let own = named(self.activation)
            .or(named(0))
            .ok_or_else(|| Error::new(ErrorCode::UnknownReference).with("followUp", name))?;
        let params = Some(self.sheet.arguments(&change.params, roots)?).filter(|params| !params.is_empty());
        Ok(Change::OfferFollowUp { follow_up: own.id.clone(), source: own.source.clone(), params })
    }
}
