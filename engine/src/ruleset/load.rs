//! The phases of loading. Documents are declared first, so that linking, which qualifies
//! references and compiles formulas, can look at everything that any of them defines.

use std::sync::Arc;

use super::families::{self, Expander};
use super::inherit::{self, ItemDocument};
use super::link::{Linker, Problems};
use super::{Kind, Rules, packs, settings};
use crate::base::{Error, ErrorCode, Id, Json, Map, limits};
use crate::formula::parse;
use crate::model::*;

/// One pack's rules, read as types.
struct PackRules<'a> {
    release: &'a PackRelease,
    document: RulesDocument,
    path: String,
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
    let (mut packs, mut items) = read(&rules, &releases)?;

    let mut problems = Problems::default();
    let loaded_content = rules.content.clone();
    for pack in &packs {
        declare_rules(&mut rules, pack, &mut problems.references);
    }
    declare_content(&mut rules, &mut items, &mut problems)?;
    note_used_actions(&mut rules, &packs, &items);

    for pack in &mut packs {
        let id = &pack.release.manifest.id;
        let mut linker = Linker::new(&rules, id, &mut problems);
        linker.rules_document(&mut pack.document, &pack.path);
        for document in items.iter_mut().filter(|document| document.pack == *id) {
            linker.item(&mut document.item, &document.path);
        }
        if id == HOMEBREW {
            limits::HOMEBREW_FORMULAS.check(linker.formulas_seen()).map_err(|error| vec![error])?;
        }
        problems.formulas.extend(stale_trees(pack));
    }

    rules.content = loaded_content;
    let conflicts = inherit::merge(&mut rules.content, items)?;
    rules.conflicts.extend(conflicts);
    for pack in packs {
        install(&mut rules, pack, &mut problems.references);
    }
    rules.reset_caches();
    Ok((rules, problems))
}

fn read<'a>(
    rules: &Rules,
    releases: &[(&'a PackRelease, String)],
) -> Result<(Vec<PackRules<'a>>, Vec<ItemDocument>), Vec<Error>> {
    let (mut packs, mut items, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for &(release, ref root) in releases {
        let mut expander = Expander::new(rules, release);
        let path = format!("{root}/rules");
        match expander.expand(&release.rules).and_then(|json| Error::read::<Option<RulesDocument>>(&json)) {
            Ok(document) => packs.push(PackRules { release, document: document.unwrap_or_default(), path }),
            Err(error) => errors.push(error.under(&path)),
        }
        for (position, json) in release.content.iter().enumerate() {
            let path = format!("{root}/content/{position}");
            let properties =
                json.as_object().into_iter().flat_map(|object| object.keys()).map(|key| key.as_str().into()).collect();
            match expander.expand(json).and_then(|json| Error::read::<Item>(&json)) {
                Ok(item) if item.id.is_empty() && item.overrides.is_none() => {
                    errors.push(Error::shape("missing field `id`").at(path))
                }
                Ok(item) => items.push(ItemDocument { item, properties, pack: release.manifest.id.clone(), path }),
                Err(error) => errors.push(error.with("id", json.get("id")).under(&path)),
            }
        }
    }
    stop_on(errors).map(|()| (packs, items))
}

/// Enters a pack's definitions in the tables. Doing so again after linking replaces them in place.
fn enter(rules: &mut Rules, pack: &Id, document: &RulesDocument) {
    let id = |local: &Id| Id::qualify(pack, local);
    rules.fields.extend(
        document.fields.iter().map(|(local, field)| (id(local), Arc::new(Field { id: id(local), ..field.clone() }))),
    );
    rules.content_types.extend(
        document
            .content_types
            .iter()
            .map(|(local, of)| (id(local), Arc::new(ContentType { id: id(local), ..of.clone() }))),
    );
    rules.template_fields.extend(document.template_fields.clone());
    rules.links.extend(document.links.iter().map(|(local, slot)| (id(local), slot.clone())));
    rules.situational.extend(document.situational.iter().map(|choice| (id(&choice.id), Arc::new(choice.clone()))));
    rules.tallies.extend(document.roll_tallies.iter().map(|name| (id(name), ())));
    rules.bands.extend(document.result_bands.iter().map(|(local, set)| (id(local), Arc::new(set.clone().into()))));
    rules.actions.extend(document.actions.iter().map(|action| (id(&action.id), Arc::new(action.clone()))));
    rules.constraints.extend(document.constraints.iter().map(|rule| (id(&rule.id), Arc::new(rule.clone()))));
    for start in &document.creation {
        let start = CreationStart { pack: pack.clone(), ..start.clone() };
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
                Error::new(ErrorCode::TemplateFieldMismatch).with("field", name).with("packs", packs).at(&pack.path),
            );
        }
        rules.template_field_packs.insert(name.clone(), id.clone());
    }
    enter(rules, id, &pack.document);
    for tag in &pack.document.tags {
        let with_parents = tag.match_indices('.').map(|(end, _)| Id::from(&tag[..end])).chain([tag.clone()]);
        rules.packs[id].tags.extend(with_parents);
    }
    rules.tags.extend(rules.packs[id].tags.iter().cloned());
    if let Some(written) = pack.release.rules.get("settings") {
        errors.extend(
            settings::merge(rules, id, written).err().map(|error| error.under(&format!("{}/settings", pack.path))),
        );
    }
}

/// Enters an outline of every item, with its type and state keys as inheritance leaves them.
fn declare_content(rules: &mut Rules, items: &mut [ItemDocument], problems: &mut Problems) -> Result<(), Vec<Error>> {
    for document in items.iter_mut().filter(|document| document.item.overrides.is_none()) {
        document.item.id = Id::qualify(&document.pack, &document.item.id);
        if rules.content.insert(document.item.id.clone(), Arc::default()).is_some() {
            problems
                .references
                .push(Error::new(ErrorCode::DuplicateContentId).with("id", &document.item.id).at(&document.path));
        }
    }
    for document in items.iter_mut() {
        Linker::new(rules, &document.pack, problems).lineage(&mut document.item, &document.path);
    }
    inherit::merge(&mut rules.content, items.iter().map(ItemDocument::outline).collect()).map(drop)
}

fn note_used_actions(rules: &mut Rules, packs: &[PackRules], items: &[ItemDocument]) {
    let by_types = packs.iter().flat_map(|pack| {
        let id = &pack.release.manifest.id;
        pack.document.content_types.iter().map(move |(name, of)| (id, Some(Id::qualify(id, name)), &of.actions))
    });
    let by_items = items.iter().map(|document| {
        let outline = rules.content.get(document.item.overrides.as_ref().unwrap_or(&document.item.id));
        (&document.pack, outline.map(|item| item.content_type.clone()), &document.item.actions)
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
fn install(rules: &mut Rules, pack: PackRules, errors: &mut Vec<Error>) {
    let manifest = &pack.release.manifest;
    enter(rules, &manifest.id, &pack.document);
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
    stale.map(|(text, _)| error.clone().with("formula", text).at(&pack.path)).collect()
}
