//! Text that a pack lacks, and text that is faulty or names nothing.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Parser};
use sheaf_engine::model::Messages;
use sheaf_engine::{LoadedPack, Rules};
use sheaf_files::pack_folder::Part;

use super::arguments::{Takes, spelt_alike};
use super::node::Node;
use super::shapes::quoted;
use super::wanted::Owner;
use super::{Checker, Severity, Spot, closest, one_of, suggestion};
use crate::text::{Message, MessageFault, MessageFaultKind, PLURAL_CASES, tr};

fn default_text(pack: &LoadedPack) -> Option<&Messages> {
    pack.text.get(&pack.manifest.default_language).map(|text| &**text)
}

/// The cause and the hint for what is wrong with a message.
fn explain(message: &str, MessageFault { kind, at }: &MessageFault) -> (String, Option<String>) {
    let word = &message[at.clone()];
    match kind {
        MessageFaultKind::Unclosed => (tr!("check-message-unclosed"), Some(tr!("check-message-brace-hint"))),
        MessageFaultKind::StrayBrace => (tr!("check-message-stray"), Some(tr!("check-message-brace-hint"))),
        MessageFaultKind::BadName => (tr!("check-message-name"), Some(tr!("check-message-name-hint"))),
        MessageFaultKind::UnknownKind => {
            (tr!("check-message-kind", word = word), one_of(word, &["select", "plural", "selectordinal", "number"]))
        }
        MessageFaultKind::BadOffset => (tr!("check-message-offset"), None),
        MessageFaultKind::CaseWithoutText => {
            (tr!("check-message-case-text", word = word), Some(tr!("check-message-case-hint")))
        }
        MessageFaultKind::RepeatedCase => (tr!("check-twice", id = word), None),
        MessageFaultKind::NoOther => (tr!("check-message-other", word = word), None),
        MessageFaultKind::TooDeep => (tr!("check-message-deep"), None),
        MessageFaultKind::UnknownCase => (tr!("check-message-case", word = word), one_of(word, &PLURAL_CASES)),
        MessageFaultKind::UnknownStyle => {
            (tr!("check-message-style", word = word), Some(tr!("check-message-style-hint")))
        }
    }
}

fn is_a_sentence(requirement: &str) -> bool {
    let first = requirement.split([' ', ':']).next().unwrap_or_default();
    requirement.trim_end().ends_with('.') || ["Requires", "Needs"].iter().any(|word| first.eq_ignore_ascii_case(word))
}

impl Checker<'_> {
    fn missing_text(&mut self, key: &str, language: &str, spot: Spot) {
        let hint = tr!("check-missing-text-hint", key = key, file = format!("i18n/{language}.yaml"));
        self.report(Severity::MissingText, spot, tr!("check-missing-text", key = key), Some(hint));
    }

    pub(super) fn texts(&mut self, rules: &Rules) {
        let Some(checked) = rules.packs.get(&self.pack).filter(|_| !self.sources.lacks_text) else { return };
        let language = checked.manifest.default_language.as_str();
        let wanted = self.wanted(rules);
        let dependencies = checked.scope.iter().skip(1).filter_map(|id| default_text(rules.packs.get(id)?));
        let dependencies: Vec<&Messages> = dependencies.collect();
        let is_inherited = |key: &str| key != "pack.name" && dependencies.iter().any(|text| text.contains_key(key));
        let has = |key: &str| default_text(checked).is_some_and(|text| text.contains_key(key)) || is_inherited(key);

        let mut missing = HashSet::new();
        for (keys, owner) in wanted.required.iter().filter(|(keys, _)| !keys.iter().any(|key| has(key))) {
            if missing.insert(keys[0].clone()) {
                let spot = match owner {
                    Owner::Rule(section, id) => self.defined(section, id),
                    Owner::Written(node) => node.spot(),
                };
                self.missing_text(&keys[0], language, spot);
            }
        }
        for source in &self.sources.all {
            let Part::Text(tag) = &source.part else { continue };
            for (key, node) in Node::top(source).children() {
                let takes = wanted.takes(key);
                if takes.is_none() && tag == language && !is_inherited(key) {
                    let hint = suggestion(key, missing.iter().map(String::as_str));
                    self.report(Severity::Warning, node.key_spot(), tr!("check-unused-text", key = key), hint);
                }
                let takes = takes.unwrap_or(&Takes::Any);
                let text = node.json.as_str().unwrap_or_default();
                self.style(key, text, &node, takes);
                for at in self.message(rules, text, &node, takes) {
                    for key in takes.value_names(rules, &self.pack, &text[at.clone()]) {
                        if !has(&key) && missing.insert(key.clone()) {
                            self.missing_text(&key, language, within(&node, at.clone()));
                        }
                    }
                }
            }
        }
    }

    fn style(&mut self, key: &str, text: &str, node: &Node, takes: &Takes) {
        let is_markdown = key.ends_with(".description") || key.ends_with(".block") || key.contains(".texts.");
        let is_html = |event| matches!(event, Event::Html(_) | Event::InlineHtml(_));
        if is_markdown && text.contains('<') && Parser::new(text).any(is_html) {
            self.report(Severity::Error, node.spot(), tr!("check-html"), None);
        }
        if matches!(takes, Takes::Phrase) && is_a_sentence(text) {
            self.report(Severity::Warning, node.spot(), tr!("check-phrase"), Some(tr!("check-phrase-hint")));
        }
    }

    /// Checks a message's form and its arguments, and gives where it names them.
    fn message<'r>(&mut self, rules: &'r Rules, text: &str, node: &Node, takes: &Takes<'r>) -> Vec<Range<usize>> {
        let message = match Message::parse(text) {
            Ok(message) => message,
            Err(fault) => {
                let (cause, hint) = explain(text, &fault);
                self.report(Severity::Error, within(node, fault.at), cause, hint);
                return Vec::new();
            }
        };
        for doubt in message.doubts {
            let (cause, hint) = explain(text, &doubt);
            self.report(Severity::Warning, within(node, doubt.at), cause, hint);
        }
        if matches!(takes, Takes::Slot) && message.arguments.iter().all(|at| &text[at.clone()] != "slot") {
            self.report(Severity::Warning, node.spot(), tr!("check-slot-prompt"), Some(tr!("check-slot-prompt-hint")));
        }
        if !message.arguments.is_empty() && !matches!(takes, Takes::Any) {
            let names = takes.names(rules);
            for at in &message.arguments {
                if let Some((cause, hint)) = misnamed(rules, &text[at.clone()], &names, takes) {
                    let severity = if takes.is_strict() { Severity::Error } else { Severity::Warning };
                    self.report(severity, within(node, at.clone()), cause, hint);
                }
            }
        }
        message.arguments
    }
}

/// The place of some bytes of a message.
fn within(message: &Node, bytes: Range<usize>) -> Spot {
    let source = message.source;
    source.text.spot_in_message(&source.whole(&message.at), message.json.as_str().unwrap_or_default(), bytes)
}

/// Why a message can't have an argument, and a hint.
fn misnamed(rules: &Rules, argument: &str, names: &[String], takes: &Takes) -> Option<(String, Option<String>)> {
    let tested = argument.strip_prefix("has_").filter(|_| takes.is_strict());
    if names.iter().any(|name| name == argument || Some(name.as_str()) == tested) {
        let [first, second] = spelt_alike(rules, argument).filter(|_| matches!(takes, Takes::Headline))?;
        return Some((tr!("check-argument-ambiguous", name = argument, first = first, second = second), None));
    }
    let prefix = if tested.is_some() { "has_" } else { "" };
    let meant = closest(tested.unwrap_or(argument), names.iter().map(String::as_str));
    let hint = match (meant, takes) {
        (Some(meant), _) => tr!("check-did-you-mean", name = format!("{prefix}{meant}")),
        (None, Takes::Headline) => tr!("check-argument-headline-hint"),
        (None, Takes::OfItem(_) | Takes::OfType(_)) => tr!("check-argument-item-hint"),
        (None, _) if names.is_empty() => tr!("check-argument-none-hint"),
        (None, _) => tr!("check-known", list = quoted(names.iter().map(String::as_str))),
    };
    Some((tr!("check-argument", name = argument), Some(hint)))
}
