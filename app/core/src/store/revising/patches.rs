//! The replacements that turn a text of some data into a text of other data.

use std::ops::Range;

use serde_json::json;
use sheaf_engine::Json;
use sheaf_files::data;
use sheaf_files::spans::{Kind, Member, Node, Style, line_end, line_start};

use crate::store::{Notation, to_text};

pub struct Patches<'a> {
    text: &'a str,
    notation: Notation,
    all: Vec<(Range<usize>, String)>,
}

/// A member of a list or a map, as it is to be written.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: Option<&'a str>,
    value: &'a Json,
}

/// What becomes of each member, in the order of the text.
enum Step<'a> {
    /// The member stays. It comes with the value that it has now, and the entry that it is to be.
    Keep(&'a Member, &'a Json, Entry<'a>),
    Remove(&'a Member),
    Add(Entry<'a>),
}

fn steps<'a>(node: &'a Node, old: &'a Json, new: &'a Json) -> Option<Vec<Step<'a>>> {
    let mut steps = Vec::new();
    match (node.kind, old, new) {
        (Kind::Map(_), Json::Object(old), Json::Object(new)) => {
            for member in &node.members {
                steps.push(match (old.get(member.name()), new.get(member.name())) {
                    (Some(before), Some(value)) => {
                        Step::Keep(member, before, Entry { key: Some(member.name()), value })
                    }
                    (Some(_), None) => Step::Remove(member),
                    // A merge key, which stays as it is.
                    (None, _) => Step::Keep(member, &Json::Null, Entry { key: None, value: &Json::Null }),
                });
            }
            for (key, value) in new {
                if old.get(key) != Some(value) && node.members.iter().all(|member| member.name() != key) {
                    steps.push(Step::Add(Entry { key: Some(key), value }));
                }
            }
        }
        (Kind::List(_), Json::Array(old), Json::Array(new)) if old.len() == node.members.len() => {
            let is_same = |one: &Json, other: &Json| one == other || one["id"].is_string() && one["id"] == other["id"];
            let mut rest = &new[..];
            for (position, (member, before)) in node.members.iter().zip(old).enumerate() {
                let is_new = |value: &Json| !old[position..].iter().any(|held| is_same(held, value));
                let found = rest.iter().position(|value| is_same(before, value));
                let edited = rest.first().filter(|value| before["id"].is_null() && is_new(value)).map(|_| 0);
                let Some(at) = found.or(edited) else {
                    steps.push(Step::Remove(member));
                    continue;
                };
                steps.extend(rest[..at].iter().map(|value| Step::Add(Entry { key: None, value })));
                steps.push(Step::Keep(member, before, Entry { key: None, value: &rest[at] }));
                rest = &rest[at + 1..];
            }
            steps.extend(rest.iter().map(|value| Step::Add(Entry { key: None, value })));
        }
        _ => return None,
    }
    // With nothing left of it, it is written anew.
    steps.iter().any(|step| matches!(step, Step::Keep(..))).then_some(steps)
}

impl<'a> Patches<'a> {
    pub fn new(text: &'a str, notation: Notation) -> Self {
        Self { text, notation, all: Vec::new() }
    }

    /// The text has the same length as the one that the patches were made for.
    pub fn apply_to(mut self, text: &str) -> Option<String> {
        self.all.sort_by_key(|(range, _)| (range.start, range.end));
        let mut patched = String::new();
        let mut done = 0;
        for (range, with) in &self.all {
            patched.push_str(text.get(done..range.start.max(done))?);
            patched.push_str(with);
            done = range.end.max(done);
        }
        Some(patched + text.get(done..)?)
    }

    /// Revises a list or a map member by member. `None` if it has to be written anew.
    pub fn members(&mut self, node: &Node, old: &Json, new: &Json) -> Option<()> {
        let steps = steps(node, old, new)?;
        let is_flow = matches!(node.kind, Kind::Map(Style::Flow) | Kind::List(Style::Flow));
        for step in &steps {
            if let Step::Keep(member, before, entry) = step {
                self.change(member, before, *entry, is_flow);
            }
        }
        if is_flow { self.flow(node, &steps) } else { self.block(node, &steps) }
    }

    fn change(&mut self, member: &Member, before: &Json, entry: Entry, is_in_flow: bool) {
        if before == entry.value || self.members(&member.value, before, entry.value).is_some() {
            return;
        }
        let is_written_inline =
            matches!(member.value.kind, Kind::Inline | Kind::Map(Style::Flow) | Kind::List(Style::Flow));
        let is_short = match entry.value {
            Json::String(text) => !text.contains('\n'),
            Json::Array(members) => members.iter().all(|member| !member.is_object()),
            Json::Object(members) => members.is_empty(),
            _ => true,
        };
        let patch = if is_written_inline && (is_short || is_in_flow) {
            (member.value.range.clone(), self.inline(entry.value))
        } else if is_in_flow {
            (member.range.clone(), self.inline_entry(entry))
        } else {
            (member.range.clone(), block_entry(entry, &self.new_line(member)))
        };
        self.all.push(patch);
    }

    fn insert(&mut self, at: usize, text: String) {
        self.all.push((at..at, text));
    }

    /// What comes before a member on its line.
    fn lead(&self, member: &Member) -> &'a str {
        self.text.get(line_start(self.text, member.range.start)..member.range.start).unwrap_or_default()
    }

    /// A line break, and the indentation of a member.
    fn new_line(&self, member: &Member) -> String {
        let indent = self.lead(member).chars().map(|letter| if letter == '\t' { '\t' } else { ' ' });
        std::iter::once('\n').chain(indent).collect()
    }

    /// A member's lines with the break before them, or what it has of a line that it shares.
    fn lines_of(&self, member: &Member) -> Range<usize> {
        let lead = self.lead(member);
        let start =
            if lead.trim().is_empty() { member.range.start.saturating_sub(lead.len() + 1) } else { member.range.start };
        start..line_end(self.text, member.range.end)
    }

    fn block(&mut self, node: &Node, steps: &[Step]) -> Option<()> {
        let mut added = Vec::new();
        for step in steps {
            match step {
                Step::Add(entry) => added.push(*entry),
                Step::Remove(member) => self.all.push((self.lines_of(member), String::new())),
                Step::Keep(member, ..) => {
                    for entry in added.drain(..) {
                        let new_line = self.new_line(member);
                        self.insert(member.range.start, block_entry(entry, &new_line) + &new_line);
                    }
                }
            }
        }
        let last = node.members.last()?;
        for entry in added {
            let new_line = self.new_line(last);
            self.insert(line_end(self.text, last.range.end), format!("{new_line}{}", block_entry(entry, &new_line)));
        }
        Some(())
    }

    fn comma_after(&self, member: &Member) -> Option<usize> {
        let rest = self.text.get(member.range.end..)?.trim_start();
        rest.starts_with(',').then(|| self.text.len() - rest.len())
    }

    /// Whether a member of a flow list or map shares its lines with no other, nor with a bracket.
    fn has_own_lines(&self, member: &Member) -> bool {
        let rest = self.text.get(member.range.end..line_end(self.text, member.range.end)).unwrap_or_default();
        let rest = rest.trim_start_matches([' ', '\t', ',']);
        (rest.is_empty() || rest.starts_with('#')) && self.lead(member).trim().is_empty()
    }

    fn flow(&mut self, node: &Node, steps: &[Step]) -> Option<()> {
        if steps.iter().all(|step| matches!(step, Step::Keep(..))) {
            return Some(());
        }
        let last = node.members.last()?;
        let ends_in_comma = self.comma_after(last).is_some();
        let last_written = steps.iter().rposition(|step| !matches!(step, Step::Remove(_)))?;
        let mut added = Vec::new();
        for (position, step) in steps.iter().enumerate() {
            let needs_comma = position < last_written || ends_in_comma;
            match step {
                Step::Add(entry) => added.push(self.inline_entry(*entry) + if needs_comma { "," } else { "" }),
                Step::Remove(member) if self.has_own_lines(member) => {
                    self.all.push((self.lines_of(member), String::new()));
                }
                Step::Remove(member) => {
                    let start = self.text.get(..member.range.start)?.trim_end_matches(' ').len();
                    let end = self.comma_after(member).map_or(member.range.end, |comma| comma + 1);
                    self.all.push((start..end, String::new()));
                }
                Step::Keep(member, ..) => {
                    for entry in added.drain(..) {
                        self.insert(member.range.start, entry + &self.gap(member));
                    }
                    match self.comma_after(member) {
                        None if needs_comma => self.insert(member.range.end, ",".into()),
                        Some(comma) if !needs_comma => self.all.push((comma..comma + 1, String::new())),
                        _ => {}
                    }
                }
            }
        }
        let end = if self.has_own_lines(last) {
            line_end(self.text, last.range.end)
        } else {
            self.comma_after(last).map_or(last.range.end, |comma| comma + 1)
        };
        for entry in added {
            self.insert(end, self.gap(last) + &entry);
        }
        Some(())
    }

    /// What sets a member of a flow list or map apart from a new neighbour.
    fn gap(&self, member: &Member) -> String {
        if self.has_own_lines(member) { self.new_line(member) } else { " ".into() }
    }

    fn inline_entry(&self, entry: Entry) -> String {
        match entry.key {
            Some(key) => format!("{}: {}", self.inline(&key.into()), self.inline(entry.value)),
            None => self.inline(entry.value),
        }
    }

    /// A value on one line. In YAML, quotes are left out where they surely aren't needed.
    fn inline(&self, value: &Json) -> String {
        match value {
            Json::Array(members) => {
                let members: Vec<String> = members.iter().map(|member| self.inline(member)).collect();
                format!("[{}]", members.join(", "))
            }
            Json::Object(members) if !members.is_empty() => {
                let entries = members.iter().map(|(key, value)| self.inline_entry(Entry { key: Some(key), value }));
                format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
            }
            Json::String(text) if self.notation == Notation::Yaml && is_bare(text) => text.clone(),
            _ => value.to_string(),
        }
    }
}

fn is_bare(text: &str) -> bool {
    text.chars().all(|letter| letter.is_alphanumeric() || " .-_:+".contains(letter))
        && data::parse(&format!("key: {text}")).is_ok_and(|(read, _)| read["key"] == text)
}

/// A member in YAML's block style, with its lines joined by `new_line`.
fn block_entry(entry: Entry, new_line: &str) -> String {
    let alone = match entry.key {
        Some(key) => json!({ key: entry.value }),
        None => json!([entry.value]),
    };
    let text = to_text(&alone, Notation::Yaml);
    text.strip_suffix('\n').unwrap_or(&text).replace('\n', new_line)
}
