//! What packs add to those that they depend on: values to open enums, and options to choices.

use std::sync::Arc;

use super::location::{At, Location};
use super::rules::unknown_reference;
use super::{Kind, Rules};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::names_rules;
use crate::model::*;

/// Makes one pack's additions. Every override must be in place.
pub(super) fn apply(rules: &mut Rules, pack: &Id, document: &RulesDocument, location: &Location) -> Vec<Error> {
    let mut errors = Vec::new();
    let mut extender = Extender { rules, pack };
    for (address, values) in &document.extend_enums {
        if let Err(error) = extender.extend_enum(address, values) {
            errors.push(location.place(error.with("pack", pack), At::Root.key("extendEnums").key(address)));
        }
    }
    for (owner, choices) in &document.extend_choices {
        let at = At::Root.key("extendChoices");
        if let Err(error) = extender.require_owner(owner) {
            errors.push(location.place(error.with("pack", pack), at.key(owner)));
            continue;
        }
        for (path, added) in choices {
            for error in extender.extend_choice(owner, path, added) {
                errors.push(location.place(error.with("pack", pack), at.key(owner).key(path)));
            }
        }
    }
    errors
}

fn invalid(target: &str, message: &str) -> Error {
    Error::new(ErrorCode::InvalidExtension).with("target", target).with("message", message)
}

struct Extender<'a> {
    rules: &'a mut Rules,
    pack: &'a Id,
}

impl Extender<'_> {
    fn require_dependency(&self, target: &Id) -> Result<(), Error> {
        let mut dependencies = self.rules.packs[self.pack].scope.iter().skip(1);
        if dependencies.any(|pack| target.pack() == Some(pack)) {
            Ok(())
        } else {
            Err(invalid(target, "its pack is not a dependency"))
        }
    }

    fn require_owner(&self, owner: &Id) -> Result<(), Error> {
        self.require_dependency(owner)?;
        if names_rules(owner) || self.rules.content.contains_key(owner) {
            Ok(())
        } else {
            Err(unknown_reference(Kind::Content, owner))
        }
    }

    fn extend_enum(&mut self, address: &Id, values: &[Id]) -> Result<(), Error> {
        self.require_dependency(address)?;
        let decl = declaration_at(self.rules, address).filter(|decl| decl.kind == ValueType::Enum);
        let decl = decl.ok_or_else(|| invalid(address, "there is no such enum"))?;
        if !decl.open {
            return Err(invalid(address, "the enum is not open"));
        }
        for value in add_new(&mut decl.values, values) {
            self.rules.enum_origins.entry(address.clone()).or_default().insert(value, self.pack.clone());
        }
        Ok(())
    }

    /// `path` is a choice's ID, or `<choice>/<option>/<choice>` and so on.
    fn extend_choice(&mut self, owner: &Id, path: &str, added: &AddedOptions) -> Vec<Error> {
        let target = format!("{owner}/{path}");
        let Some(choice) = choice_at(self.rules, owner, path) else {
            return vec![invalid(&target, "there is no such choice")];
        };
        let mut errors = Vec::new();
        let mut named: Vec<Id> = Vec::new();
        match (&mut choice.from, added) {
            (Options::Items { items }, AddedOptions::Items(more)) => {
                add_new(items, more);
            }
            (Options::Values { values: MaybeComputed::Written(values), .. }, AddedOptions::Values(more)) => {
                named.extend(add_new(values, more).iter().map(|value| value.to_string().into()));
            }
            (Options::Inline { options }, AddedOptions::Options(more)) => {
                for option in more {
                    if options.iter().any(|own| own.id == option.id) {
                        errors.push(Error::new(ErrorCode::DuplicateId).with("id", &option.id).with("owner", owner));
                    } else {
                        options.push(option.clone());
                        named.push(option.id.clone());
                    }
                }
            }
            _ => errors.push(invalid(&target, "the choice doesn't take options of this kind")),
        }
        for option in named {
            self.rules.option_origins.entry(origin_key(owner, path)).or_default().insert(option, self.pack.clone());
        }
        errors
    }
}

/// Appends what a list lacks, and gives that.
fn add_new<T: Clone + PartialEq>(list: &mut Vec<T>, more: &[T]) -> Vec<T> {
    let known = list.len();
    for member in more {
        if !list.contains(member) {
            list.push(member.clone());
        }
    }
    list[known..].to_vec()
}

/// `<owner's text root>/<choice>`, for the choice at a path.
fn origin_key(owner: &Id, path: &str) -> Id {
    let steps: Vec<&str> = path.split('/').collect();
    let mut key = owner.to_string();
    for step in steps.chunks(2) {
        match step {
            [choice, option] => key += &format!(".choices.{choice}.options.{option}"),
            _ => key += &format!("/{}", step.concat()),
        }
    }
    key.into()
}

fn choice_at<'a>(rules: &'a mut Rules, owner: &Id, path: &str) -> Option<&'a mut Choice> {
    let is_of_rules = names_rules(owner);
    let item = if is_of_rules { &mut rules.always } else { rules.content.get_mut(owner)? };
    let mut steps = path.split('/');
    let first = steps.next()?;
    let is_first = |choice: &Choice| choice.id == first && (!is_of_rules || owner.pack() == Some(&choice.pack));
    let mut choice = Arc::make_mut(Arc::make_mut(item).choices.iter_mut().find(|choice| is_first(choice))?);
    while let Some(option) = steps.next() {
        let next = steps.next()?;
        let Options::Inline { options } = &mut choice.from else { return None };
        let option = Arc::make_mut(options.iter_mut().find(|own| own.id == option)?);
        choice = Arc::make_mut(option.choices.iter_mut().find(|own| own.id == next)?);
    }
    Some(choice)
}

/// An enum's address is its text key, qualified with the pack that declares it.
fn declaration_at<'a>(rules: &'a mut Rules, address: &Id) -> Option<&'a mut ValueDecl> {
    let pack = address.pack()?;
    let id = |segments: &[&str]| Id::qualify(pack, &segments.join("."));
    let param = |action: &'a mut Arc<Action>, name: &str| {
        let decl: &mut ValueDecl = Arc::make_mut(action).params.get_mut(name)?;
        Some(decl)
    };
    match address.local().split('.').collect::<Vec<_>>()[..] {
        ["fields", ref field @ ..] if rules.fields.contains_key(&id(field)) => {
            Some(&mut Arc::make_mut(rules.fields.get_mut(&id(field))?).decl)
        }
        ["types", of, part @ ("fields" | "state"), name] if rules.content_types.contains_key(&id(&[of])) => {
            let of = Arc::make_mut(rules.content_types.get_mut(&id(&[of]))?);
            if part == "fields" { of.fields.get_mut(name) } else { of.state.get_mut(name) }
        }
        ["actions", action, "params", name] => param(rules.actions.get_mut(&id(&[action]))?, name),
        [ref item @ .., "actions", action, "params", name] => {
            let mut inline = inline_actions(&mut Arc::make_mut(rules.content.get_mut(&id(item))?).actions);
            param(inline.find(|own| own.id == action)?, name)
        }
        [ref item @ .., "state", name] => Arc::make_mut(rules.content.get_mut(&id(item))?).state.get_mut(name),
        _ => None,
    }
}

fn inline_actions(entries: &mut [ActionEntry]) -> impl Iterator<Item = &mut Arc<Action>> {
    entries.iter_mut().filter_map(|entry| match entry {
        ActionEntry::Inline(action) => Some(action),
        ActionEntry::Use(_) => None,
    })
}

/// Gives each view field that is marked `open` the values of the enum field with its ID.
pub(super) fn follow_open_enums(rules: &mut Rules) {
    if rules.enum_origins.is_empty() {
        return;
    }
    let fields = Rules { packs: rules.packs.clone(), fields: rules.fields.clone(), ..Rules::default() };
    let follow = |view: &mut Map<ValueDecl>, named: Option<&Id>, own: &str| {
        let pack = named.filter(|pack| fields.packs.contains_key(*pack)).map_or(own, Id::as_str);
        for (id, decl) in view.iter_mut().filter(|(_, decl)| decl.open) {
            if let Some((_, _, field)) = fields.find(&fields.fields, pack, id) {
                add_new(&mut decl.values, &field.decl.values);
            }
        }
    };
    let has_open_view =
        |action: &Action| action.participants.values().any(|role| role.fields.values().any(|decl| decl.open));
    let has_any = |entries: &[ActionEntry]| {
        entries.iter().any(|entry| matches!(entry, ActionEntry::Inline(action) if has_open_view(action)))
    };
    for (id, slot) in &mut rules.links {
        follow(&mut slot.fields, slot.pack.as_ref(), id.pack().unwrap_or_default());
    }
    let has_open_aura = |item: &Item| item.auras.iter().any(|aura| aura.fields.values().any(|decl| decl.open));
    for (id, item) in rules.content.iter_mut().filter(|(_, item)| has_open_aura(item)) {
        for aura in &mut Arc::make_mut(item).auras {
            follow(&mut Arc::make_mut(aura).fields, None, id.pack().unwrap_or_default());
        }
    }
    let of_types = rules.content_types.values_mut().filter(|of| has_any(&of.actions));
    let of_types = of_types.flat_map(|of| inline_actions(&mut Arc::make_mut(of).actions));
    let of_items = rules.content.values_mut().filter(|item| has_any(&item.actions));
    let of_items = of_items.flat_map(|item| inline_actions(&mut Arc::make_mut(item).actions));
    for action in rules.actions.values_mut().chain(of_types).chain(of_items).filter(|action| has_open_view(action)) {
        let Action { participants, pack, .. } = Arc::make_mut(action);
        for role in participants.values_mut() {
            follow(&mut role.fields, role.pack.as_ref(), pack);
        }
    }
}
