//! Loading a pack as far as it goes, and finding the place of each error that the engine gives.

use std::path::Path;
use std::rc::Rc;

use sheaf_engine::schema::{Fault, FaultKind, Role, Word};
use sheaf_engine::{Error, ErrorCode, Id, Json, Rules, diagnose};
use sheaf_files::pack_folder::{PackSource, Part};

use super::source::{Source, outline_of, stands_for};
use super::{Checker, Finding, Severity, Spot, closest, suggestion};
use crate::packs::{Game, Pack, PackRegistry};
use crate::store::Cause;
use crate::text::{error_as_written, tr};

/// Among the IDs that are left out, it says that a whole file is.
const ANYTHING: &str = "*";

/// Whether the engine can't read a document with this fault.
fn stops_reading(kind: &FaultKind) -> bool {
    !matches!(kind, FaultKind::Misspelt { .. } | FaultKind::Excluded { .. } | FaultKind::Empty | FaultKind::Repeated(_))
}

/// A document as its author most likely meant it, so that one slip doesn't hide the other problems.
fn as_meant(source: &Source) -> Json {
    let mut json = source.json.clone();
    for Fault { at, kind, .. } in source.outline.faults.iter().rev() {
        match kind {
            FaultKind::UnknownWord { word, known }
                if let Some((meant, part)) = closest(word, known.iter().copied()).zip(json.pointer_mut(at)) =>
            {
                *part = meant.into()
            }
            FaultKind::UnknownKey { key, known }
                if let Some(Json::Object(entries)) =
                    at.rsplit_once('/').and_then(|(parent, _)| json.pointer_mut(parent)) =>
            {
                let value = entries.shift_remove(key);
                entries.extend(closest(key, known.iter().copied()).map(String::from).zip(value));
            }
            _ => {}
        }
    }
    json
}

/// A document without the definitions that have such faults, whose IDs are added to `left_out`.
fn without_faults(source: &Source, left_out: &mut Vec<String>) -> Json {
    if source.outline.faults.is_empty() {
        return source.json.clone();
    }
    let mut json = as_meant(source);
    let remaining = outline_of(&source.part, &json).faults;
    let mut faults = remaining.iter().rev().filter(|fault| stops_reading(&fault.kind)).peekable();
    if source.part == Part::Item && faults.peek().is_some() {
        left_out.extend(json["id"].as_str().map(String::from));
        return Json::Null;
    }
    let depth = |at: &str| {
        if source.part != Part::Rules {
            2
        } else if at.starts_with("/display") {
            4
        } else {
            3
        }
    };
    let mut definitions: Vec<String> =
        faults.map(|fault| fault.at.split('/').take(depth(&fault.at)).collect::<Vec<_>>().join("/")).collect();
    definitions.dedup();
    for (parent, key) in
        definitions.iter().filter(|_| source.part != Part::Manifest).filter_map(|at| at.rsplit_once('/'))
    {
        match (json.pointer_mut(parent), key.parse::<usize>()) {
            (Some(Json::Object(entries)), _) => left_out.extend(entries.shift_remove(key).map(|_| key.to_string())),
            (Some(Json::Array(members)), Ok(at)) if at < members.len() => {
                left_out.extend(members.remove(at)["id"].as_str().map(String::from))
            }
            _ => {}
        }
    }
    json
}

/// A pack put together, with the document of each of its items.
struct Assembled<'a> {
    source: PackSource,
    items: Vec<&'a Source>,
    /// What references may name although it isn't there.
    left_out: Vec<String>,
}

impl<'a> Checker<'a> {
    fn assemble(&mut self, skips_faults: bool) -> Assembled<'a> {
        let mut made =
            Assembled { source: PackSource::default(), items: Vec::new(), left_out: self.sources.unread_items.clone() };
        for source in &self.sources.all {
            let json = if skips_faults { without_faults(source, &mut made.left_out) } else { source.json.clone() };
            if json.is_null() {
                continue;
            }
            if source.part == Part::Item {
                made.items.push(&**source);
            }
            if let Err(Cause::DefinedTwice(key)) = made.source.add(&source.part, &source.text.path, json) {
                let is_it = |word: &&Word| {
                    key == word.text
                        || key.ends_with(&format!(".{}", word.text))
                            && (word.role == Role::Key || word.at.ends_with("/id"))
                };
                let spot = source
                    .outline
                    .words
                    .iter()
                    .find(is_it)
                    .map_or_else(|| source.spot("", true), |word| source.spot_of(word));
                // One list that repeats an ID has been reported with the shapes.
                if !source
                    .outline
                    .faults
                    .iter()
                    .any(|fault| matches!(&fault.kind, FaultKind::Repeated(id) if key.ends_with(id)))
                {
                    self.report(Severity::Error, spot, tr!("check-twice", id = key), Some(tr!("check-twice-hint")));
                }
                made.left_out.push(ANYTHING.into());
            }
        }
        made
    }

    /// Gives the pack, and its game if it loads as it is written.
    pub(super) fn load(
        &mut self,
        path: &Path,
        registry: &PackRegistry,
        is_whole: bool,
    ) -> (PackSource, Option<Rc<Game>>) {
        let with_dependencies = |source: &PackSource| {
            let pack = Rc::new(Pack::of_source(source, path)?);
            Ok::<_, crate::store::FileProblem>(registry.behind(pack.clone()).with_dependencies(&[pack]))
        };
        let is_read = self
            .findings
            .iter()
            .all(|finding| self.sources.all.iter().any(|source| source.text.path == finding.spot.file));
        let whole = self.assemble(false);
        self.pack = whole.source.release["manifest"]["id"].as_str().unwrap_or_default().into();
        if !is_whole {
            return (whole.source, None);
        }
        let game = with_dependencies(&whole.source).ok().and_then(|packs| Game::load(&packs).ok());
        if let Some(game) = game.filter(|_| is_read && whole.left_out.is_empty()) {
            self.loaded(&game.ruleset);
            return (whole.source, Some(Rc::new(game)));
        }
        let sound = self.assemble(true);
        match with_dependencies(&sound.source) {
            Ok(packs) => {
                let (rules, errors) = diagnose(packs.iter().map(|pack| &pack.release));
                let root = format!("/packs/{}", packs.len() - 1);
                for error in &errors {
                    self.load_error(error, &root, &sound, rules.as_ref());
                }
                let known = self.findings.len();
                if let Some(rules) = &rules.filter(|_| sound.left_out.iter().all(|id| id != ANYTHING)) {
                    self.loaded(rules);
                }
                // What is left out isn't missing, and may be why a group is empty or some text unused.
                let is_sure = |finding: &Finding| {
                    sound.left_out.iter().all(|id| finding.is_error() && !finding.cause.contains(&format!("`{id}`")))
                };
                let added: Vec<Finding> = self.findings.drain(known..).filter(is_sure).collect();
                self.findings.extend(added);
            }
            Err(problem) if !self.findings.iter().any(Finding::is_error) => {
                let extras = self.sources.of(Part::Extras).next();
                self.findings.push(match (&problem.cause, extras) {
                    (Cause::Shape { at, message }, Some(extras)) if let Some(at) = at.strip_prefix("/extras") => {
                        Finding {
                            severity: Severity::Error,
                            spot: extras.spot(at, false),
                            cause: tr!("error-invalid-shape", message = message),
                            hint: None,
                        }
                    }
                    _ => Finding::of_file(&problem, None),
                });
            }
            Err(_) => {}
        }
        (whole.source, None)
    }

    fn load_error(&mut self, error: &Error, root: &str, made: &Assembled, rules: Option<&Rules>) {
        let detail = |key: &str| error.data.get("detail").and_then(|detail| detail.get(key));
        let name = detail("name").or(detail("function")).or(detail("id")).and_then(Json::as_str);
        let keys = ["dependency", "tag", "key", "field", "target", "role", "tally", "creation", "id", "name", "family"];
        let subject = name
            .or(keys.iter().find_map(|key| error.text(key)))
            .map(|subject| subject.strip_prefix(&format!("{}:", self.pack)).unwrap_or(subject));
        let is_a_gap = |subject: &str| made.left_out.iter().any(|id| id == ANYTHING || stands_for(id, subject));
        if subject.is_some_and(is_a_gap)
            && matches!(error.code, ErrorCode::UnknownReference | ErrorCode::FormulaError | ErrorCode::UnknownTag)
        {
            return;
        }
        let within = error.path.as_deref().and_then(|path| path.strip_prefix(root));
        let documents: Vec<&Source> = match within.map(|path| path.split('/').collect::<Vec<_>>()).as_deref() {
            Some(["", "content", position, ..]) => {
                position.parse().ok().and_then(|at: usize| made.items.get(at)).copied().into_iter().collect()
            }
            Some(["", "rules", ..]) => self.sources.of(Part::Rules).collect(),
            _ => self.sources.of(Part::Manifest).collect(),
        };
        let sought = error.text("formula").or(error.text("required")).or(subject).unwrap_or_default();
        let is_formula = error.data.contains_key("formula");
        let is_sought = |word: &&Word| {
            (matches!(word.role, Role::Formula | Role::Value) || !is_formula)
                && !word.text.starts_with('{')
                && stands_for(&word.text, sought)
        };
        let mut words: Vec<(&Source, &Word)> = documents
            .iter()
            .flat_map(|source| source.outline.words.iter().filter(is_sought).map(move |word| (*source, word)))
            .collect();
        // What is unknown is where it is used, not where something else of that name is defined.
        let is_unknown = matches!(error.code, ErrorCode::UnknownReference | ErrorCode::UnknownTag);
        words.sort_by_key(|(_, word)| is_unknown && (word.at.ends_with("/id") || word.role == Role::Formula));
        let spots: Vec<Spot> = words
            .into_iter()
            .map(|(source, word)| match (name, detail("offset").and_then(Json::as_u64)) {
                (Some(name), _) => source.text.spot_of(&source.whole(&word.at), name),
                (_, Some(offset)) => source.text.spot_within(&source.whole(&word.at), &word.text, offset as usize),
                _ => source.spot_of(word),
            })
            .collect();
        let (cause, hint) = explain(error, subject.unwrap_or_default(), rules);
        // The engine gives the same error for each place that has it.
        let is_new =
            |spot: &&Spot| self.findings.iter().all(|earlier| (&earlier.spot, &earlier.cause) != (spot, &cause));
        let spot =
            spots.iter().find(is_new).or(spots.first()).cloned().unwrap_or_else(|| match (within, &documents[..]) {
                (Some(path), [only]) if path.starts_with("/content") => {
                    only.spot(&path.splitn(4, '/').skip(3).map(|rest| format!("/{rest}")).collect::<String>(), false)
                }
                (_, [first, ..]) => first.spot("", true),
                _ => self.sources.start(),
            });
        self.report(Severity::Error, spot, cause, hint);
    }
}

/// An error's cause, and a hint.
fn explain(error: &Error, subject: &str, rules: Option<&Rules>) -> (String, Option<String>) {
    let cause = error.data.get("cause").and_then(|cause| Error::read::<ErrorCode>(cause).ok());
    let close = |candidates: Vec<String>| suggestion(subject, candidates.iter().map(String::as_str));
    let locals = |ids: Vec<&Id>| close(ids.into_iter().map(|id| id.local().into()).collect());
    let Some(rules) = rules else {
        return (
            error_as_written(error),
            (error.code == ErrorCode::MissingDependency).then(|| tr!("check-dependency-hint")),
        );
    };
    match (error.code, cause) {
        (ErrorCode::FormulaError, Some(ErrorCode::UnknownName)) => {
            let members = rules.content_types.values().flat_map(|of| {
                of.fields
                    .keys()
                    .map(|name| format!("item.{name}"))
                    .chain(of.state.keys().map(|key| format!("self.{key}")))
            });
            let params =
                rules.actions.values().flat_map(|action| action.params.keys().map(|name| format!("params.{name}")));
            let names = rules
                .fields
                .keys()
                .chain(rules.content.keys())
                .map(|id| id.local().into())
                .chain(members)
                .chain(params);
            let is_field = sheaf_engine::formula::Root::named(subject.split('.').next().unwrap_or_default()).is_none()
                && rules.fields.keys().all(|id| id.local() != subject);
            (
                if is_field { tr!("check-no-field", name = subject) } else { tr!("check-no-name", name = subject) },
                close(names.collect()),
            )
        }
        (ErrorCode::FormulaError, Some(ErrorCode::FormulaSyntax)) => {
            let expected = error.data.get("detail").and_then(|detail| detail["expected"].as_str()).unwrap_or("?");
            (tr!("check-formula-syntax", expected = expected), None)
        }
        (ErrorCode::FormulaError, Some(ErrorCode::TypeMismatch)) => {
            let is_unrounded = error
                .data
                .get("detail")
                .is_some_and(|detail| detail["expected"] == "int" && detail["actual"] == "decimal");
            (error_as_written(error), is_unrounded.then(|| tr!("check-round-hint")))
        }
        (ErrorCode::UnknownReference, _) => {
            let (kind, ids): (_, Vec<&Id>) = match error.text("kind").unwrap_or_default() {
                kind @ "field" => (kind, rules.fields.keys().collect()),
                "contentType" => ("type", rules.content_types.keys().collect()),
                kind @ "action" => (kind, rules.actions.keys().collect()),
                kind @ "bands" => (kind, rules.bands.keys().collect()),
                "content" | "template" => ("item", rules.content.keys().collect()),
                _ => ("other", rules.situational.keys().chain(rules.links.keys()).collect()),
            };
            (tr!("check-no-such", kind = kind, name = subject), locals(ids))
        }
        (ErrorCode::UnknownTag, _) => {
            (error_as_written(error), locals(rules.tags.iter().collect()).or(Some(tr!("check-tag-hint"))))
        }
        _ => (error_as_written(error), None),
    }
}
