//! Where each part of a YAML or JSON text is written.

use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, StructureStyle};

pub struct Node {
    /// In bytes, with its brackets or quotes.
    pub range: Range<usize>,
    pub kind: Kind,
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A plain or quoted scalar, or an alias.
    Inline,
    /// These two can only be rewritten together with their key or dash.
    BlockText,
    LeftOut,
    Map(StructureStyle),
    List(StructureStyle),
}

pub struct Member {
    /// Empty in a list.
    pub key: String,
    /// From its key or dash to the end of its value.
    pub range: Range<usize>,
    pub value: Node,
}

/// A list or a map that is being read.
struct Open {
    node: Node,
    /// A key that is waiting for its value.
    key: Option<(String, Range<usize>)>,
}

/// `None` for a text that doesn't parse, or has keys that aren't scalars.
pub fn outline(text: &str) -> Option<Node> {
    let mut open: Vec<Open> = Vec::new();
    for parsed in Parser::new_from_str(text) {
        let (event, span) = parsed.ok()?;
        let range = span.byte_range().unwrap_or_default();
        let node = |kind| Node { range: range.clone(), kind, members: Vec::new() };
        let finished = match event {
            Event::MappingStart { style, .. } => {
                open.push(Open { node: node(Kind::Map(style)), key: None });
                continue;
            }
            Event::SequenceStart { style, .. } => {
                open.push(Open { node: node(Kind::List(style)), key: None });
                continue;
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => close(open.pop()?.node, range.start),
            Event::Scalar { value, style, .. } => {
                if let Some(Open { node: Node { kind: Kind::Map(_), .. }, key: key @ None }) = open.last_mut() {
                    *key = Some((value.into_owned(), range));
                    continue;
                }
                let is_block = matches!(style, ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. });
                let is_left_out = matches!(style, ScalarStyle::Plain { .. })
                    && (value.is_empty() || value == "~" && text.get(range.clone()) != Some("~"));
                let mut scalar = node(match (is_block, is_left_out) {
                    (true, _) => Kind::BlockText,
                    (_, true) => Kind::LeftOut,
                    _ => Kind::Inline,
                });
                scalar.range.end = text.get(..range.end)?.trim_end().len();
                scalar
            }
            Event::Alias { .. } => node(Kind::Inline),
            _ => continue,
        };
        let Some(parent) = open.last_mut() else { return Some(finished) };
        // Its key with the colon, or its dash.
        let (key, opening) = match parent.node.kind {
            Kind::List(StructureStyle::Block) => {
                let dash = dash_before(text, finished.range.start)?;
                (String::new(), dash..dash + 1)
            }
            Kind::List(_) => (String::new(), finished.range.clone()),
            _ => {
                let (key, written) = parent.key.take()?;
                (key, written.start..written.end + text.get(written.end..)?.find(':')? + 1)
            }
        };
        let end = if finished.kind == Kind::LeftOut { opening.end } else { finished.range.end.max(opening.end) };
        parent.node.members.push(Member { key, range: opening.start..end, value: finished });
    }
    None
}

fn close(mut node: Node, closed_at: usize) -> Node {
    if matches!(node.kind, Kind::Map(StructureStyle::Flow) | Kind::List(StructureStyle::Flow)) {
        node.range.end = closed_at + 1;
    } else if let (Some(first), Some(last)) = (node.members.first(), node.members.last()) {
        node.range = first.range.start..last.range.end;
    }
    node
}

fn dash_before(text: &str, value: usize) -> Option<usize> {
    let dashes = text.get(..value)?.rmatch_indices('-').map(|(at, _)| at);
    dashes.into_iter().find(|&at| {
        let opens_line = text[..at].rsplit('\n').next().unwrap_or_default().chars().all(|own| " -".contains(own));
        opens_line && text[at + 1..].starts_with(char::is_whitespace)
    })
}

/// Where the comments of a YAML text are.
pub fn yaml_comments(text: &str) -> Vec<Range<usize>> {
    let mut scalars = Vec::new();
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        if matches!(event, Event::Scalar { .. }) {
            scalars.extend(span.byte_range());
        }
    }
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices('#') {
        let next = scalars.partition_point(|scalar| scalar.end <= at);
        let is_in_scalar = scalars.get(next).is_some_and(|scalar| scalar.contains(&at));
        if !is_in_scalar && comments.last().is_none_or(|last| last.end <= at) {
            comments.push(at..line_end(text, at));
        }
    }
    comments
}

/// Where the comments of a JSON text are.
pub fn json_comments(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let mut comments = Vec::new();
    let mut quote = None;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let mut next = at + 1;
        match (quote, byte, bytes.get(at + 1)) {
            (Some(_), b'\\', _) => next += 1,
            (Some(opening), ..) if byte == opening => quote = None,
            (None, b'"' | b'\'', _) => quote = Some(byte),
            (None, b'/', Some(b'/')) => {
                next = line_end(text, at);
                comments.push(at..next);
            }
            (None, b'/', Some(b'*')) => {
                next = text[at + 2..].find("*/").map_or(text.len(), |length| at + length + 4);
                comments.push(at..next);
            }
            _ => {}
        }
        at = next;
    }
    comments
}

pub fn line_start(text: &str, at: usize) -> usize {
    text.bytes().take(at).rposition(|byte| byte == b'\n').map_or(0, |newline| newline + 1)
}

/// Before the line's break.
pub fn line_end(text: &str, at: usize) -> usize {
    text.bytes().skip(at).position(|byte| byte == b'\n').map_or(text.len(), |length| at + length)
}
