//! The phases of loading. Documents are declared first, so that linking, which qualifies
//! references and compiles formulas, can look at everything that any of them defines.

use std::sync::Arc;

use super::content::Content;
use super::families::{self, Expander};
use super::inherit::{self, ItemDocument};
use super::link::{Linker, Problems};
use super::location::{At, Location};
use super::{
    Kind, Mentions, Rules, added_params, clock_actions, extensions, item_fields, packs, presets, settings,
    situational_offers,
};
use crate::base::{Error, ErrorCode, Id, Json, Map, Pointer, limits};
use crate::formula::{Root, parse};
use crate::model::*;

/// One pack's rules, read as types.
struct PackRules<'a> {
    release: &'a PackRelease,
    document: RulesDocument,
    /// The place of the release in the input.
    root: &'a Pointer,
    location: Location,
}

fn stop_on(errors: Vec<Error>) -> Result<(), Vec<Error>> {
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Loads releases, each with its path in the input, on top of rules already loaded.
pub(super) fn extend(rules: Rules, releases: Vec<(&PackRelease, Pointer)>) -> Result<Rules, Vec<Error>> {
    let (rules, problems) = extend_despite_problems(rules, releases)?;
    stop_on(problems.references)?;
    stop_on(problems.formulas)?;
    Ok(rules)
}

/// Loads as far as it can, and fails only where nothing more could be found out.
pub(super) fn extend_despite_problems(
    mut rules: Rules,
    releases: Vec<(&PackRelease, Pointer)>,
) -> Result<(Rules, Problems), Vec<Error>> {
    stop_on(packs::admit(&mut rules.packs, &releases))?;
    let mut problems = Problems::default();
    let mut misshapen = families::declare(&mut rules, &releases);
    let (mut packs, entries) = read_rules(&rules, &releases, &mut misshapen);
    for pack in &packs {
        declare_rules(&mut rules, pack, &mut problems.references);
    }
    let loaded_content: Vec<_> = rules.content.values().cloned().collect();
    let mut content = Content::new(std::mem::take(&mut rules.content));
    for ((release, root), entries) in releases.iter().zip(entries) {
        let expander = Expander::new(&rules, release, root, entries);
        content.read(expander, release, root, &mut misshapen, &mut problems);
    }
    stop_on(misshapen)?;
    let mut items = content.declare(&mut rules, &mut problems);
    note_used_actions(&mut rules, &packs, &items);

    // Formulas keep the declarations, to be compiled against when they are first evaluated.
    let declared = Arc::new(rules);
    let mut homebrew_mentions = None;
    let mut presets = Vec::new();
    for pack in &mut packs {
        let id = &pack.release.manifest.id;
        let mut linker = Linker::new(&declared, id);
        if *pack.root == Pointer::from("/homebrew") {
            linker.mentions = Some(Mentions::default());
        }
        linker.rules_document(&mut pack.document, &pack.location);
        for document in items.iter_mut().filter(|document| document.pack == id) {
            linker.item(Arc::make_mut(&mut document.item), &document.location);
        }
        if *id == HOMEBREW {
            limits::HOMEBREW_FORMULAS.check(linker.formula_count).map_err(|error| vec![error])?;
        }
        homebrew_mentions = homebrew_mentions.or(linker.mentions);
        presets.extend(linker.presets);
        problems.references.extend(linker.problems.references);
        problems.formulas.extend(linker.problems.formulas);
        problems.formulas.extend(stale_trees(pack));
    }

    let mut rules = Arc::unwrap_or_clone(declared);
    rules.homebrew_mentions = Arc::new(homebrew_mentions.unwrap_or_default());
    // The outlines may have patched what was loaded before.
    for (outline, loaded) in rules.content.values_mut().zip(loaded_content) {
        *outline = loaded;
    }
    // The outlines have shown any errors of inheritance.
    let conflicts = inherit::merge(&mut rules.content, items.clone()).conflicts;
    rules.conflicts.extend(conflicts);
    for pack in &mut packs {
        install(&mut rules, pack, &mut problems.references);
    }
    for PackRules { release, document, location, .. } in &packs {
        problems.references.extend(extensions::apply(&mut rules, &release.manifest.id, document, location));
    }
    extensions::follow_open_enums(&mut rules);
    rules.reset_caches();
    check_whole(&mut rules, &packs, &items, &presets, &mut problems);
    drop(items);
    mark_grant_only(&mut rules);
    Ok((rules, problems))
}

/// The checks that need everything merged.
fn check_whole(
    rules: &mut Rules,
    packs: &[PackRules],
    items: &[ItemDocument],
    presets: &[presets::Written],
    problems: &mut Problems,
) {
    // A condition that is at fault would accuse what it tests.
    let conditions_work = problems.formulas.is_empty();
    let errors = &mut problems.references;
    for document in items {
        errors.extend(item_fields::faults(rules, document, conditions_work));
        errors.extend(item_fields::templates_without_copies(rules, document));
    }
    errors.extend(presets.iter().flat_map(|written| written.faults(rules)));
    for pack in packs {
        errors.extend(settings::link_scores(rules, &pack.release.manifest.id, &pack.location));
        errors.extend(situational_offers::faults(rules, &pack.release.manifest.id, &pack.location));
    }
    errors.extend(added_params::faults(rules));
    errors.extend(clock_actions::faults(rules));
    if conditions_work {
        errors.extend(rules.standard_copy_clashes());
    }
}

fn mark_grant_only(rules: &mut Rules) {
    for item in rules.content.values_mut().filter(|item| item.grant_only.is_none()) {
        if rules.content_types.get(&item.content_type).is_some_and(|of| of.grant_only) {
            Arc::make_mut(item).grant_only = Some(true);
        }
    }
}

/// The documents that are well shaped, and for each release how many entries its families have made.
fn read_rules<'a>(
    rules: &Rules,
    releases: &'a [(&PackRelease, Pointer)],
    errors: &mut Vec<Error>,
) -> (Vec<PackRules<'a>>, Vec<usize>) {
    let mut packs = Vec::new();
    let mut entries = Vec::new();
    for (release, root) in releases {
        let mut expander = Expander::new(rules, release, root, 0);
        match expander.read::<Option<RulesDocument>>(release.rules.clone(), root.join("rules")) {
            Ok((document, location)) => {
                packs.push(PackRules { release, document: document.unwrap_or_default(), root, location })
            }
            Err(faults) => errors.extend(faults),
        }
        entries.push(expander.entries);
    }
    (packs, entries)
}

/// Moves a pack's definitions into the tables. Doing so again after linking replaces them in place.
fn enter(rules: &mut Rules, pack: &Id, document: &mut RulesDocument) {
    let id = |local: &Id| Id::qualify(pack, local);
    for (local, field) in document.fields.drain(..) {
        let root = local.split('.').next().and_then(Root::named);
        rules.roots_with_fields.extend(root.filter(|root| !rules.roots_with_fields.contains(root)));
        let id = id(&local);
        rules.fields.insert(id.clone(), Arc::new(Field { id, ..field }));
    }
    for (local, of) in document.content_types.drain(..) {
        let id = id(&local);
        rules.content_types.insert(id.clone(), Arc::new(ContentType { id, ..of }));
    }
    rules.template_fields.append(&mut document.template_fields);
    rules.links.extend(document.links.drain(..).map(|(local, slot)| (id(&local), slot)));
    rules.situational.extend(document.situational.drain(..).map(|choice| (id(&choice.id), Arc::new(choice))));
    rules.tallies.extend(document.roll_tallies.iter().map(|name| (id(name), ())));
    rules.bands.extend(document.result_bands.drain(..).map(|(local, set)| (id(&local), Arc::new(set.into()))));
    rules.actions.extend(document.actions.drain(..).map(|action| (id(&action.id), Arc::new(action))));
    rules.constraints.extend(document.constraints.drain(..).map(|rule| (id(&rule.id), Arc::new(rule))));
    for start in document.creation.drain(..) {
        let start = CreationStart { pack: pack.clone(), ..start };
        match rules.creation.iter_mut().find(|earlier| earlier.id == start.id) {
            Some(earlier) => *earlier = start,
            None => rules.creation.push(start),
        }
    }
}

fn declare_rules(rules: &mut Rules, pack: &PackRules, errors: &mut Vec<Error>) {
    let id = &pack.release.manifest.id;
    for (name, decl) in &pack.document.template_fields {
        let bare = |decl: &ValueDecl| match &decl.of {
            Some(Referent::Content(of)) => Some(Referent::Content(of.local().into())),
            other => other.clone(),
        };
        if rules.template_fields.get(name).is_some_and(|earlier| {
            (earlier.kind, bare(earlier), &earlier.values) != (decl.kind, bare(decl), &decl.values)
        }) {
            let packs = [rules.template_field_packs.get(name), Some(id)];
            let error = Error::new(ErrorCode::TemplateFieldMismatch).with("field", name).with("packs", packs);
            errors.push(pack.location.place(error, At::Root.key("templateFields").key(name)));
        }
        rules.template_field_packs.insert(name.clone(), id.clone());
    }
    enter(rules, id, &mut pack.document.declarations());
    rules.declared_choices.insert(id.clone(), pack.document.choices.clone());
    for tag in &pack.document.tags {
        let with_parents = tag.match_indices('.').map(|(end, _)| Id::from(&tag[..end])).chain([tag.clone()]);
        rules.packs[id].tags.extend(with_parents);
    }
    rules.tags.extend(rules.packs[id].tags.iter().cloned());
    if let Some(written) = pack.release.rules.get("settings")
        && let Err(error) = settings::merge(rules, id, written)
    {
        errors.push(error.under(pack.root.join("rules").join("settings")));
    }
}

fn note_used_actions(rules: &mut Rules, packs: &[PackRules], items: &[ItemDocument]) {
    let by_types = packs.iter().flat_map(|pack| {
        let id = &pack.release.manifest.id;
        pack.document.content_types.iter().map(move |(name, of)| (id, Some(Id::qualify(id, name)), &of.actions))
    });
    let by_items = items.iter().filter(|document| !document.item.actions.is_empty()).map(|document| {
        let outline = rules.content.get(document.item.overrides.as_ref().unwrap_or(&document.item.id));
        (document.pack, outline.map(|item| item.content_type.clone()), &document.item.actions)
    });
    let mut used: Map<Option<Id>> = rules.used_actions.clone();
    for (pack, content_type, entries) in by_types.chain(by_items) {
        for entry in entries {
            let ActionEntry::Use(entry) = entry else { continue };
            let Some(action) = rules.resolve(Kind::Action, pack, &entry.action) else { continue };
            used.entry(action)
                .or_insert_with(|| content_type.clone())
                .take_if(|only| Some(&*only) != content_type.as_ref());
        }
    }
    rules.used_actions = used;
}

/// Puts a linked pack in place of its declarations. Its document keeps only what it adds to other packs.
fn install(rules: &mut Rules, pack: &mut PackRules, errors: &mut Vec<Error>) {
    let manifest = &pack.release.manifest;
    enter(rules, &manifest.id, &mut pack.document);
    // The sections that are passed over here have been entered in the tables.
    let RulesDocument {
        effects,
        follow_ups,
        standard_copies,
        immune_to,
        choices,
        display,
        extend_enums,
        extend_choices,
        fields: _,
        links: _,
        content_types: _,
        template_fields: _,
        situational: _,
        roll_tallies: _,
        result_bands: _,
        actions: _,
        creation: _,
        constraints: _,
        tags: _,
    } = std::mem::take(&mut pack.document);
    pack.document = RulesDocument { extend_enums, extend_choices, ..RulesDocument::default() };
    let DisplayHints { groups, fields, types } = display;
    let always = Arc::make_mut(&mut rules.always);
    always.effects.extend(effects);
    always.follow_ups.extend(follow_ups);
    always.standard_copies.extend(standard_copies);
    always.immune_to.extend(immune_to);
    always.choices.extend(choices);
    for group in groups {
        match rules.display.groups.iter_mut().find(|earlier| earlier.id == group.id) {
            Some(earlier) => *earlier = group,
            None => rules.display.groups.push(group),
        }
    }
    rules.display.fields.extend(fields);
    for (content_type, TypeHints { state, fields, quantity }) in types {
        let merged = rules.display.types.entry(content_type).or_default();
        merged.state.extend(state);
        merged.fields.extend(fields);
        merged.quantity.hidden |= quantity.hidden;
    }
    for (position, id) in manifest.hides.iter().enumerate() {
        match rules.content.get_mut(id) {
            Some(item) => Arc::make_mut(item).hidden = true,
            None => {
                let error = Error::new(ErrorCode::UnknownReference).with("id", id).with("pack", &manifest.id);
                errors.push(error.exactly_at(pack.root.join("manifest").join("hides").join(position)));
            }
        }
    }
}

/// A release may carry each formula's tree, and it must be the tree of the text.
fn stale_trees(pack: &PackRules) -> Vec<Error> {
    let differs = |text: &Id, tree: &Json| parse(text).is_ok_and(|parsed| Error::read(tree).ok() != Some(parsed));
    let stale = pack
        .release
        .formulas
        .iter()
        .filter(|(text, compiled)| compiled.get("tree").is_some_and(|tree| differs(text, tree)));
    let error = Error::new(ErrorCode::FormulaError)
        .with("cause", ErrorCode::FormulaSyntax)
        .with("pack", &pack.release.manifest.id);
    stale
        .map(|(text, _)| {
            error
                .clone()
                .with("formula", text)
                .at(pack.root.join("rules"))
                .exactly_at(pack.root.join("formulas").join(text))
        })
        .collect()
}
