//! The phases of loading. Documents are declared first, so that linking, which qualifies
//! references and compiles formulas, can look at everything that any of them defines.

use std::sync::Arc;

use super::content::Content;
use super::families::{self, Expander};
use super::inherit::{self, ItemDocument};
use super::link::{Linker, Location, Problems};
use super::{Kind, Rules, packs, settings};
use crate::base::{Error, ErrorCode, Id, Json, Map, limits};
use crate::formula::{Root, parse};
use crate::model::*;

/// One pack's rules, read as types.
struct PackRules<'a> {
    release: &'a PackRelease,
    document: RulesDocument,
    path: Location<'a>,
}

fn stop_on(errors: Vec<Error>) -> Result<(), Vec<Error>> {
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Loads releases, each with its path in the input, on top of rules already loaded.
pub(super) fn extend(rules: Rules, releases: Vec<(&PackRelease, String)>) -> Result<Rules, Vec<Error>> {
    let (rules, problems) = extend_despite_problems(rules, releases)?;
    stop_on(problems.references)?;
    stop_on(problems.formulas)?;
    stop_on(rules.standard_copy_clashes())?;
    Ok(rules)
}

/// Fails only where nothing more could be found out.
pub(super) fn extend_despite_problems(
    mut rules: Rules,
    releases: Vec<(&PackRelease, String)>,
) -> Result<(Rules, Problems), Vec<Error>> {
    stop_on(packs::admit(&mut rules.packs, &releases))?;
    families::declare(&mut rules, &releases).map_err(|error| vec![error])?;
    let mut problems = Problems::default();
    let mut misshapen = Vec::new();
    let (mut packs, entries) = read_rules(&rules, &releases, &mut misshapen);
    for pack in &packs {
        declare_rules(&mut rules, pack, &mut problems.references);
    }
    let loaded_content: Vec<_> = rules.content.values().cloned().collect();
    let mut content = Content::new(std::mem::take(&mut rules.content));
    for ((release, root), entries) in releases.iter().zip(entries) {
        let expander = Expander::new(&rules, release, entries);
        content.read(&rules, expander, (release, root), &mut misshapen, &mut problems);
    }
    stop_on(misshapen)?;
    let mut items = content.declare(&mut rules, &mut problems)?;
    note_used_actions(&mut rules, &packs, &items);

    // Formulas keep the declarations, to be compiled against when they are first evaluated.
    let declared = Arc::new(rules);
    for pack in &mut packs {
        let formulas = link(&declared, pack, &mut items, &mut problems);
        if pack.release.manifest.id == HOMEBREW {
            limits::HOMEBREW_FORMULAS.check(formulas).map_err(|error| vec![error])?;
        }
        problems.formulas.extend(stale_trees(pack));
    }

    let mut rules = Arc::unwrap_or_clone(declared);
    // The outlines may have patched what was loaded before.
    for (outline, loaded) in rules.content.values_mut().zip(loaded_content) {
        *outline = loaded;
    }
    let conflicts = inherit::merge(&mut rules.content, items)?;
    rules.conflicts.extend(conflicts);
    for pack in packs {
        install(&mut rules, pack, &mut problems.references);
    }
    rules.reset_caches();
    Ok((rules, problems))
}

/// Links a pack's rules and those of the items that are its own. Gives the number of their formulas.
fn link(declared: &Arc<Rules>, pack: &mut PackRules, items: &mut [ItemDocument], problems: &mut Problems) -> usize {
    let id = &pack.release.manifest.id;
    let mut linker = Linker::new(declared, id);
    linker.rules_document(&mut pack.document, pack.path);
    for document in items.iter_mut().filter(|document| document.pack == id) {
        linker.item(Arc::make_mut(&mut document.item), document.path);
    }
    let (found, formulas) = linker.findings();
    problems.references.extend(found.references);
    problems.formulas.extend(found.formulas);
    formulas
}

/// The documents that are well shaped, and for each release how many entries its families have made.
fn read_rules<'a>(
    rules: &Rules,
    releases: &'a [(&PackRelease, String)],
    errors: &mut Vec<Error>,
) -> (Vec<PackRules<'a>>, Vec<usize>) {
    let mut packs = Vec::new();
    let mut entries = Vec::new();
    for (release, root) in releases {
        let mut expander = Expander::new(rules, release, 0);
        let path = Location { root, item: None };
        match expander.read::<Option<RulesDocument>>(release.rules.root()) {
            Ok(document) => packs.push(PackRules { release, document: document.unwrap_or_default(), path }),
            Err(error) => errors.push(error.under(&path.to_string())),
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
            errors.push(
                Error::new(ErrorCode::TemplateFieldMismatch).with("field", name).with("packs", packs).at(pack.path),
            );
        }
        rules.template_field_packs.insert(name.clone(), id.clone());
    }
    enter(rules, id, &mut pack.document.declarations());
    for tag in &pack.document.tags {
        let with_parents = tag.match_indices('.').map(|(end, _)| Id::from(&tag[..end])).chain([tag.clone()]);
        rules.packs[id].tags.extend(with_parents);
    }
    rules.tags.extend(rules.packs[id].tags.iter().cloned());
    if let Some(written) = pack.release.rules.root().get("settings") {
        errors.extend(
            settings::merge(rules, id, &written.to_json())
                .err()
                .map(|error| error.under(&format!("{}/settings", pack.path))),
        );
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

/// Puts a linked pack in place of its declarations.
fn install(rules: &mut Rules, mut pack: PackRules, errors: &mut Vec<Error>) {
    let manifest = &pack.release.manifest;
    enter(rules, &manifest.id, &mut pack.document);
    let RulesDocument { effects, follow_ups, standard_copies, immune_to, choices, display, .. } = pack.document;
    let always = Arc::make_mut(&mut rules.always);
    always.effects.extend(effects);
    always.follow_ups.extend(follow_ups);
    always.standard_copies.extend(standard_copies);
    always.immune_to.extend(immune_to);
    always.choices.extend(choices);
    for group in display.groups {
        match rules.display.groups.iter_mut().find(|earlier| earlier.id == group.id) {
            Some(earlier) => *earlier = group,
            None => rules.display.groups.push(group),
        }
    }
    rules.display.fields.extend(display.fields);
    for (content_type, hints) in display.types {
        let merged = rules.display.types.entry(content_type).or_default();
        merged.state.extend(hints.state);
        merged.fields.extend(hints.fields);
        merged.quantity.hidden |= hints.quantity.hidden;
    }
    for id in &manifest.hides {
        match rules.content.get_mut(id) {
            Some(item) => Arc::make_mut(item).hidden = true,
            None => errors.push(Error::new(ErrorCode::UnknownReference).with("id", id).with("pack", &manifest.id)),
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
    stale.map(|(text, _)| error.clone().with("formula", text).at(pack.path)).collect()
}
