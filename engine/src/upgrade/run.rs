//! An upgrade under way: each step in turn, through saved state and then the homebrew.

use std::sync::Arc;

use super::grants::{self, FormerGrant};
use super::homebrew::{Rewriting, survey};
use super::lineage::Lineage;
use super::script::{Limit, Script, Step, qualified};
use super::state::StateSteps;
use super::trees::{address, owner_address};
use super::{AppliedStep, Report, Rewrite, saved};
use crate::base::{Error, ErrorCode, Id, Json, Literal, Map};
use crate::formula::Bindings;
use crate::model::{Character, HOMEBREW, Referent};
use crate::ruleset::{Mentions, Rules, Ruleset};
use crate::sheet::{Context, Evaluation};

/// What is known of the rules that the character was saved with.
#[derive(Clone, Copy)]
pub(super) enum Before<'a> {
    /// The character as it was given, under those rules.
    Sheet(&'a Evaluation),
    /// The new rules stand in for them. By content type, these item fields name what its items used to grant.
    Unknown { former_grants: &'a Map<Vec<Id>> },
}

pub(super) struct Run<'a> {
    before: Before<'a>,
    to: &'a Ruleset,
    /// The new rules with the homebrew as it is after the steps so far.
    with_homebrew: Option<Rules>,
    /// What each piece of the homebrew is, by its place after the steps so far.
    mentions: Mentions,
    /// The copies whose grants have become copies.
    holders_done: Vec<Id>,
    pub lineage: Lineage,
    pub character: Character,
    pub report: Report,
}

impl<'a> Run<'a> {
    /// Applies the scripts. The character's pins stay as they are.
    pub fn through(
        scripts: &[Script],
        before: Before<'a>,
        to: &'a Ruleset,
        character: Character,
    ) -> Result<Self, Error> {
        let with_homebrew = survey(to, &character);
        let (rules, lineage) = match before {
            Before::Sheet(sheet) => {
                (sheet.rules(), Lineage::new(sheet.rules(), scripts, |id| id.pack() == Some(HOMEBREW)))
            }
            Before::Unknown { .. } => {
                let rules = with_homebrew.as_ref().unwrap_or(to);
                (rules, Lineage::rewound(rules, scripts))
            }
        };
        let mentions = Mentions::clone(&rules.homebrew_mentions);
        let report = Report::default();
        let mut run =
            Self { before, to, with_homebrew, mentions, holders_done: Vec::new(), lineage, character, report };
        for script in scripts {
            for step in &script.steps {
                run.step(script, step)?;
            }
        }
        Ok(run)
    }

    fn step(&mut self, script: &Script, step: &Step) -> Result<(), Error> {
        let pack = &script.pack;
        let earlier = self.character.clone();
        self.change_saved(pack, step)?;
        self.rewrite_homebrew(pack, step);
        self.lineage.note(pack, step);
        let is_listed = match step {
            Step::RequireChoice { owner, .. } => {
                saved::holds_owner(&mut self.character, &owner_address(pack, owner.as_ref()))
            }
            _ => self.character != earlier,
        };
        if is_listed {
            let from = script.from.clone();
            let to = script.to.clone();
            self.report.steps.push(AppliedStep { pack: pack.clone(), from, to, step: step.clone() });
        }
        Ok(())
    }

    fn new_rules(&self) -> &Rules {
        self.with_homebrew.as_ref().unwrap_or(self.to)
    }

    fn change_saved(&mut self, pack: &Id, step: &Step) -> Result<(), Error> {
        let id = |written| qualified(pack, written);
        let choice_of = |owner: &Option<Id>, choice| address(&owner_address(pack, owner.as_ref()), choice);
        let rules = self.with_homebrew.as_ref().unwrap_or(self.to);
        let state = StateSteps { pack, rules, lineage: &self.lineage };
        let character = &mut self.character;
        match step {
            Step::RenameContent { from, to } => saved::replace_content(character, &id(from), Some(&id(to))),
            Step::RemoveContent { id: removed } => {
                saved::removing_picked_copies(character, |own| saved::replace_content(own, &id(removed), None));
            }
            Step::ChangeContentType { id: changed, to, from: _ } => state.change_type(character, &id(changed), to),
            Step::GrantsToCopies { limit } => self.copy_grants(pack, limit),
            Step::RenameField { from, to } => saved::rename_field(character, &id(from), &id(to)),
            Step::RemoveField { field } => {
                character.values.shift_remove(&id(field));
            }
            Step::SetDefault { field, value } => {
                if !character.values.contains_key(&id(field)) {
                    let worked_out = self.evaluate(pack, value)?;
                    self.character.values.insert(id(field), worked_out);
                }
            }
            Step::MapValues { field, map } => {
                if let Some(value) = character.values.get_mut(&id(field)) {
                    *value = saved::mapped(value, map);
                }
            }
            Step::RenameState { limit, from, to } => state.rename(character, limit, from, to),
            Step::RemoveState { limit, key } => state.remove(character, limit, key),
            Step::MoveState { limit, from, to, keeper } => {
                state.move_to(character, limit, from, to.as_ref().unwrap_or(from), keeper);
            }
            Step::StateToField { limit, from, to } => {
                state.move_to_field(character, limit, from, to.as_ref().unwrap_or(from));
            }
            Step::RenameChoice { owner, from, to } => {
                saved::rename_choice(character, &owner_address(pack, owner.as_ref()), from, to);
            }
            Step::RemoveChoice { owner, choice } => {
                saved::removing_picked_copies(character, |own| saved::remove_choice(own, &choice_of(owner, choice)));
            }
            Step::RenameOption { owner, choice, from, to } => {
                let choice = choice_of(owner, choice);
                let to = to.as_ref().map(|to| saved::option_as_saved(rules, pack, &choice, to));
                saved::removing_picked_copies(character, |own| {
                    saved::replace_option(own, pack, &choice, from, to.as_ref());
                });
            }
            Step::RenameTag { from, to } => self.rename_tag(from, to),
            Step::AdoptStandard { item } => saved::adopt_standard(character, &id(item)),
            // These steps name nothing that is saved.
            Step::RequireChoice { .. }
            | Step::RenameContentType { .. }
            | Step::RenameItemField { .. }
            | Step::RemoveItemField { .. }
            | Step::MapItemValues { .. }
            | Step::RenameAction { .. } => {}
        }
        Ok(())
    }

    /// The character under the new rules, without its homebrew if that doesn't load there.
    fn sheet_so_far(&self) -> Evaluation {
        let ruleset = self.to.for_character(&self.character).unwrap_or_else(|_| self.to.clone());
        Evaluation::layered(ruleset, Arc::new(self.character.clone()), Arc::new(Context::default()))
    }

    /// The value of a `setDefault`.
    fn evaluate(&self, pack: &Id, written: &Literal) -> Result<Literal, Error> {
        let on = |sheet: &Evaluation| sheet.rules().compile(written, pack)?.evaluate(sheet, &Bindings::default());
        let value = match self.before {
            Before::Sheet(sheet) => on(sheet),
            Before::Unknown { .. } => on(&self.sheet_so_far()),
        };
        value.map(|value| value.to_literal()).map_err(|cause| {
            Error::new(ErrorCode::FormulaError)
                .with("cause", cause.code)
                .with("formula", written)
                .with("detail", &cause.data)
                .with("pack", pack)
        })
    }

    fn rename_tag(&mut self, from: &Id, to: &Id) {
        let map = Map::from_iter([(from.clone(), to.into())]);
        let holds_tags = |field: &&Id| {
            let old = match self.before {
                Before::Sheet(sheet) => sheet.rules().fields.get(self.lineage.field_at_first(field)),
                Before::Unknown { .. } => None,
            };
            old.or(self.new_rules().fields.get(*field)).is_some_and(|field| field.decl.of == Some(Referent::Tag))
        };
        for field in self.character.values.keys().filter(holds_tags).cloned().collect::<Vec<_>>() {
            self.character.values[&field] = saved::mapped(&self.character.values[&field], &map);
        }
    }

    fn copy_grants(&mut self, pack: &Id, limit: &Limit) {
        let named = self.character.entries().filter(|entry| self.lineage.is_within(pack, limit, &entry.item, &[]));
        for holder in named.map(|entry| entry.id.clone()).collect::<Vec<_>>() {
            if self.holders_done.contains(&holder) {
                continue;
            }
            let former = self.former_grants(&holder);
            let rules = self.with_homebrew.as_ref().unwrap_or(self.to);
            self.report.errors.extend(grants::make_copies(&mut self.character, &holder, former, rules));
            self.holders_done.push(holder);
        }
    }

    fn former_grants(&self, holder: &Id) -> Vec<FormerGrant> {
        match self.before {
            Before::Sheet(sheet) => {
                let now = |former: FormerGrant| FormerGrant { item: self.lineage.content_now(&former.item), ..former };
                grants::granted_on(sheet, holder).into_iter().map(now).collect()
            }
            Before::Unknown { former_grants } => {
                let mut listed = grants::listed_by_item(&self.character, holder, former_grants, self.new_rules());
                let kept = grants::granted_on(&self.sheet_so_far(), holder);
                listed.retain(|own| kept.iter().all(|kept| kept.item != own.item));
                listed
            }
        }
    }

    fn rewrite_homebrew(&mut self, pack: &Id, step: &Step) {
        let Some(homebrew) = self.character.homebrew.as_ref().filter(|_| step.rewrites_definitions()) else { return };
        let rules = match self.before {
            Before::Sheet(sheet) => sheet.rules(),
            Before::Unknown { .. } => self.with_homebrew.as_ref().unwrap_or(self.to),
        };
        let mut homebrew = Json::clone(homebrew);
        let rewriting = Rewriting { pack, step, owner: HOMEBREW, rules, lineage: &self.lineage };
        let paths = rewriting.apply(&mut homebrew, &mut self.mentions);
        if paths.is_empty() {
            return;
        }
        self.report.homebrew.extend(paths.into_iter().map(|path| Rewrite { path, step: step.clone() }));
        self.character.homebrew = Some(Arc::new(homebrew));
        self.with_homebrew = survey(self.to, &self.character);
        // More of it may link now.
        if let (Before::Unknown { .. }, Some(rules)) = (self.before, &self.with_homebrew) {
            self.mentions = Mentions::clone(&rules.homebrew_mentions);
        }
    }
}
