//! The text that the format requires of a pack, and text that is faulty or names nothing.

use std::collections::HashSet;
use std::sync::Arc;

use pulldown_cmark::{Event, Parser};
use sheaf_engine::model::{
    Action, ActionEntry, Choice, Effect, Hints, Operation, Options, Results, StepKind, StepOptions, ValueDecl,
    ValueType,
};
use sheaf_engine::schema::segment;
use sheaf_engine::{Id, Map, Rules};
use sheaf_files::pack_folder::Part;

use super::source::Source;
use super::{Checker, Severity, suggestion};
use crate::text::{Argument, format_message, tr};

/// What a piece of text is for, so that its lack can be reported there.
#[derive(Clone)]
enum Owner<'a> {
    Rule(&'static str, Id),
    Document(&'a Source),
}

/// The keys that a pack must have, and those that its other keys may start with.
#[derive(Default)]
struct Wanted<'a> {
    /// Any one of the keys will do.
    required: Vec<(Vec<String>, Owner<'a>)>,
    roots: HashSet<String>,
    owner: Option<Owner<'a>>,
}

impl<'a> Wanted<'a> {
    /// Starts on the text of one of the rules, and gives its key.
    fn rule(&mut self, section: &'static str, prefix: &str, id: &Id) -> String {
        let root = format!("{prefix}.{}", id.local());
        self.owner = Some(Owner::Rule(section, id.local().into()));
        self.roots.insert(root.clone());
        root
    }

    fn any(&mut self, keys: Vec<String>) {
        self.roots.extend(keys.iter().cloned());
        self.required.extend(self.owner.clone().map(|owner| (keys, owner)));
    }

    /// A key that the rules name takes the place of the usual one.
    fn key(&mut self, named: Option<&Id>, usual: String) {
        self.any(vec![named.map_or(usual, Id::to_string)]);
    }

    fn values(&mut self, root: &str, decl: &ValueDecl) {
        for value in decl.values.iter().filter(|_| decl.kind == ValueType::Enum) {
            self.key(None, format!("{root}.values.{value}.name"));
        }
    }

    fn hints(&mut self, hints: &Hints) {
        for key in hints.label.iter().chain(&hints.short_label) {
            self.key(None, key.to_string());
        }
        if let Some(unit) = &hints.unit {
            self.roots.insert(format!("units.{unit}"));
            for part in &["name", "short"] {
                self.key(None, format!("units.{unit}.{part}"));
            }
        }
    }

    fn action(&mut self, roots: &[String], action: &Action, is_a_start: bool) {
        let mut want = |named: Option<&Id>, part: String| {
            self.any(named.map_or_else(
                || roots.iter().map(|root| format!("{root}.{part}")).collect(),
                |named| vec![named.to_string()],
            ));
        };
        want(action.label.as_ref(), "name".into());
        for (name, decl) in &action.params {
            want(decl.label.as_ref(), format!("params.{name}.name"));
            for value in &decl.values {
                want(None, format!("params.{name}.values.{value}.name"));
            }
        }
        if let Some(Results::Listed(results)) = &action.results {
            for result in results {
                want(None, format!("results.{result}.name"));
            }
        }
        for step in action.all_steps() {
            let part = |last: &str| format!("steps.{}.{last}", step.id);
            match &step.kind {
                StepKind::Roll(roll) if is_a_start || roll.label.is_some() => want(roll.label.as_ref(), part("name")),
                StepKind::Allocate(allocate) => want(allocate.prompt.as_ref(), part("prompt")),
                StepKind::Choice(choice) if !matches!(choice.options, StepOptions::Pending { .. }) => {
                    want(choice.prompt.as_ref(), part("prompt"));
                    if let StepOptions::Written(options) = &choice.options {
                        for option in options {
                            want(None, format!("options.{}.name", option.id));
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn inline_actions(&mut self, roots: &[String], entries: &[ActionEntry]) {
        for entry in entries {
            if let ActionEntry::Inline(action) = entry {
                self.action(
                    &roots.iter().map(|root| format!("{root}.{}", action.id)).collect::<Vec<_>>(),
                    action,
                    false,
                );
            }
        }
    }

    fn added_options(&mut self, root: &str, effects: &[Arc<Effect>]) {
        for effect in effects {
            if let Operation::Option(option) = &effect.operation {
                self.key(None, format!("{root}.options.{}.name", option.id));
            }
        }
    }

    fn choice(&mut self, owner: &str, choice: &Choice) {
        let root = format!("{owner}.choices.{}", choice.id.local());
        self.key(choice.prompt.as_ref(), format!("{root}.prompt"));
        if let Options::Inline { options } = &choice.from {
            for option in options {
                let owner = format!("{root}.options.{}", option.id);
                self.key(None, format!("{owner}.name"));
                for prerequisite in &option.prerequisites {
                    self.key(None, format!("{owner}.prerequisites.{}", prerequisite.id));
                }
                for choice in &option.choices {
                    self.choice(&owner, choice);
                }
            }
        }
    }

    fn state(&mut self, root: &str, state: &Map<ValueDecl>) {
        for (key, decl) in state {
            self.values(&format!("{root}.state.{key}"), decl);
        }
    }
}

impl<'a> Checker<'a> {
    fn wanted(&self, rules: &Rules) -> Wanted<'a> {
        let mut wanted =
            Wanted { owner: self.sources.of(Part::Manifest).next().map(Owner::Document), ..Wanted::default() };
        wanted.key(None, "pack.name".into());
        wanted.roots.extend(
            ["pack", "headline", "rules", "effects", "followUps", "tallies", "links", "actions.options"]
                .map(String::from),
        );
        for (id, field) in rules.fields.iter().filter(|(id, _)| self.is_own(id)) {
            let root = wanted.rule("fields", "fields", id);
            let hints = rules.display.fields.get(id);
            if hints.is_none_or(|hints| !hints.hidden) {
                wanted.key(hints.and_then(|hints| hints.label.as_ref()), format!("{root}.name"));
                wanted.values(&root, &field.decl);
            }
        }
        let of_types = rules.display.types.iter().flat_map(|(id, of)| {
            of.state.values().chain(of.fields.values()).map(move |hints| ("display/types", id, hints))
        });
        for (section, id, hints) in
            rules.display.fields.iter().map(|(id, hints)| ("display/fields", id, hints)).chain(of_types)
        {
            wanted.owner = Some(Owner::Rule(section, id.local().into()));
            (hints.pack == self.pack).then(|| wanted.hints(hints));
        }
        for group in rules.display.groups.iter().filter(|group| group.pack == self.pack) {
            let root = wanted.rule("display/groups", "groups", &group.id);
            wanted.key(group.label.as_ref(), format!("{root}.label"));
        }
        for (id, of) in rules.content_types.iter().filter(|(id, _)| self.is_own(id)) {
            let root = wanted.rule("contentTypes", "types", id);
            wanted.key(of.label.as_ref(), format!("{root}.name"));
            for (name, decl) in &of.fields {
                wanted.key(decl.label.as_ref(), format!("{root}.fields.{name}.name"));
            }
            wanted.state(&root, &of.state);
            wanted.inline_actions(&[format!("{root}.actions"), root.clone()], &of.actions);
            wanted.added_options(&root, &of.effects);
        }
        for (name, _) in rules.template_field_packs.iter().filter(|(_, pack)| **pack == self.pack) {
            let root = wanted.rule("templateFields", "templateFields", name);
            wanted.key(None, format!("{root}.name"));
        }
        for tag in rules.packs.get(&self.pack).into_iter().flat_map(|pack| &pack.tags) {
            let root = wanted.rule("tags", "tags", tag);
            wanted.key(None, format!("{root}.name"));
        }
        for (id, action) in rules.actions.iter().filter(|(id, _)| self.is_own(id)) {
            let root = wanted.rule("actions", "actions", id);
            wanted.action(&[root], action, rules.creation.iter().any(|start| start.action == *id));
        }
        for (id, choice) in rules.situational.iter().filter(|(id, _)| self.is_own(id)) {
            let root = wanted.rule("situational", "situational", id);
            wanted.key(choice.decl.label.as_ref(), format!("{root}.name"));
            wanted.values(&root, &choice.decl);
        }
        for (id, set) in rules.bands.iter().filter(|(id, _)| self.is_own(id)) {
            let root = wanted.rule("resultBands", "bands", id);
            for band in &set.bands {
                wanted.key(None, format!("{root}.{}.name", band.id));
            }
        }
        for start in rules.creation.iter().filter(|start| start.pack == self.pack) {
            let root = wanted.rule("creation", "creation", &start.id);
            for part in &["name", "description"] {
                wanted.key(None, format!("{root}.{part}"));
            }
        }
        for id in rules.constraints.keys().filter(|id| self.is_own(id)) {
            let root = wanted.rule("constraints", "constraints", id);
            wanted.key(None, root);
        }
        for choice in rules.choices().iter().filter(|choice| choice.pack == self.pack) {
            wanted.rule("choices", "rules.choices", &choice.id);
            wanted.choice("rules", choice);
        }
        for (source, item) in self.own_items(rules) {
            // What a variant inherits is named under its parent.
            let root = item.id.local();
            let writes = |key: &str| source.json.get(key).is_some();
            wanted.owner = Some(Owner::Document(source));
            wanted.roots.insert(root.into());
            wanted.key(None, format!("{root}.name"));
            let is_its_own = |key: &Id| {
                source.json["state"].get(key.as_str()).is_some()
                    && rules.type_of(item).is_none_or(|of| !of.state.contains_key(key))
            };
            wanted.state(
                root,
                &item
                    .state
                    .iter()
                    .filter(|(key, _)| is_its_own(key))
                    .map(|(key, decl)| (key.clone(), decl.clone()))
                    .collect(),
            );
            writes("actions").then(|| wanted.inline_actions(&[format!("{root}.actions")], &item.actions));
            writes("effects").then(|| wanted.added_options(root, &item.effects));
            for choice in item.choices.iter().filter(|_| writes("choices")) {
                wanted.choice(root, choice);
            }
            for prerequisite in item.prerequisites.iter().filter(|_| writes("prerequisites")) {
                wanted.key(None, format!("{root}.prerequisites.{}", prerequisite.id));
            }
        }
        wanted
    }

    pub(super) fn texts(&mut self, rules: &Rules) {
        let Some(checked) = rules.packs.get(&self.pack).filter(|_| !self.sources.lacks_text) else { return };
        let language = &checked.manifest.default_language;
        let wanted = self.wanted(rules);
        let seen: Vec<_> = checked
            .scope
            .iter()
            .filter_map(|id| rules.packs.get(id))
            .filter_map(|pack| pack.text.get(&pack.manifest.default_language))
            .collect();
        let has = |key: &str| {
            seen.iter()
                .take(if key == "pack.name" { checked.text.contains_key(language).into() } else { usize::MAX })
                .any(|text| text.contains_key(key))
        };
        let mut missing: Vec<&str> = Vec::new();
        for (keys, owner) in wanted.required.iter().filter(|(keys, _)| !keys.iter().any(|key| has(key))) {
            let spot = match owner {
                Owner::Rule(section, id) => self.defined(section, id),
                Owner::Document(source) => source.spot("/id", false),
            };
            if !missing.contains(&keys[0].as_str()) {
                let hint = tr!("check-missing-text-hint", key = &keys[0], file = format!("i18n/{language}.yaml"));
                self.report(Severity::MissingText, spot, tr!("check-missing-text", key = &keys[0]), Some(hint));
                missing.push(&keys[0]);
            }
        }
        for source in &self.sources.all {
            let Part::Text(tag) = &source.part else { continue };
            for (key, message) in source
                .json
                .as_object()
                .into_iter()
                .flatten()
                .filter_map(|(key, message)| Some((key, message.as_str()?)))
            {
                let mut starts = key.match_indices('.').map(|(end, _)| &key[..end]).chain([key.as_str()]);
                let is_markdown = key.ends_with(".description") || key.ends_with(".block");
                let (severity, cause, hint) = if message.contains(['{', '}'])
                    && format_message(message, tag, &|_| Argument::default()).is_none()
                {
                    (Severity::Error, tr!("check-message"), Some(tr!("check-message-hint")))
                } else if is_markdown
                    && message.contains('<')
                    && Parser::new(message).any(|event| matches!(event, Event::Html(_) | Event::InlineHtml(_)))
                {
                    (Severity::Error, tr!("check-html"), None)
                } else if language == tag.as_str()
                    && !starts.any(|start| wanted.roots.contains(start))
                    && !seen.iter().skip(1).any(|text| text.contains_key(key.as_str()))
                {
                    (Severity::Warning, tr!("check-unused-text", key = key), suggestion(key, missing.iter().copied()))
                } else {
                    continue;
                };
                self.report(severity, source.spot(&segment(key), severity == Severity::Warning), cause, hint);
            }
        }
    }
}
