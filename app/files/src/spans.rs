//! Where the parts and the comments of a JSON or YAML text are written, as its parser reports them.
//!
//! Every range counts bytes.

use std::ops::Range;

use granit_parser::{Event, Options, Parser, ScalarStyle, StructureStyle};
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, Scanner, ScannerOptions, ast};

use crate::data::{Notation, json_options};

/// A value in the text.
pub struct Node {
    /// The range includes the value's brackets or quotes.
    pub range: Range<usize>,
    pub kind: Kind,
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A plain or quoted scalar, or an alias.
    Inline,
    /// Text on the lines after a `|` or a `>`.
    BlockText,
    /// The null of a key or a dash that has nothing after it.
    LeftOut,
    Map(Style),
    List(Style),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The members are set apart by lines and indentation.
    Block,
    /// The members stand between brackets, as in JSON.
    Flow,
}

pub struct Member {
    /// A member of a list has no key.
    pub key: Option<Key>,
    /// The range runs from the member's key or dash to the end of its value.
    pub range: Range<usize>,
    pub value: Node,
}

pub struct Key {
    pub name: String,
    pub range: Range<usize>,
}

/// The part of a text that a JSON Pointer leads to.
pub struct Found<'a> {
    pub key: Option<&'a Key>,
    pub value: &'a Node,
}

impl Node {
    /// The top value of a text. It is `None` if the text doesn't parse, or has a list or a map as a key.
    pub fn of(text: &str, notation: Notation) -> Option<Self> {
        match notation {
            Notation::Json => {
                let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &json_options()).ok()?;
                Some(json_node(&parsed.value?))
            }
            Notation::Yaml => yaml_node(text),
        }
    }

    fn new(range: Range<usize>, kind: Kind) -> Self {
        Self { range, kind, members: Vec::new() }
    }

    /// The part that a JSON Pointer names or, if the text lacks it, the nearest part around it.
    pub fn find(&self, pointer: &str) -> Found<'_> {
        let mut found = Found { key: None, value: self };
        for step in pointer.split('/').skip(1) {
            let Some(member) = found.value.member(step) else { break };
            found = Found { key: member.key.as_ref(), value: &member.value };
        }
        found
    }

    fn member(&self, step: &str) -> Option<&Member> {
        if matches!(self.kind, Kind::List(_)) {
            return self.members.get(step.parse::<usize>().ok()?);
        }
        let name = step.replace("~1", "/").replace("~0", "~");
        // Where JSON has a key twice, the last one counts.
        self.members.iter().rfind(|member| member.name() == name)
    }
}

impl Member {
    /// The member's key, which is empty in a list.
    pub fn name(&self) -> &str {
        self.key.as_ref().map_or("", |key| &key.name)
    }
}

impl Found<'_> {
    /// The range of the key. A part without one is known by its value, or by the start of its list or map.
    pub fn key_range(&self) -> Range<usize> {
        match self.key {
            Some(key) => key.range.clone(),
            None => self.scalar_range().unwrap_or(self.value.range.start..self.value.range.start),
        }
    }

    /// The range of the value, if that is a scalar which is written out.
    pub fn scalar_range(&self) -> Option<Range<usize>> {
        let is_written = matches!(self.value.kind, Kind::Inline | Kind::BlockText) && !self.value.range.is_empty();
        is_written.then(|| self.value.range.clone())
    }
}

/// The comments of a text, in order.
pub fn comments(text: &str, notation: Notation) -> Vec<Range<usize>> {
    let mut comments = Vec::new();
    match notation {
        Notation::Json => {
            let mut scanner = Scanner::new(text, &ScannerOptions::default());
            while let Ok(Some(token)) = scanner.scan() {
                if matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)) {
                    comments.push(scanner.token_start()..scanner.token_end());
                }
            }
        }
        Notation::Yaml => {
            let mut options = Options::default();
            options.max_buffered_comment_events = usize::MAX;
            for (event, span) in Parser::new_from_str_with_options(text, options).map_while(Result::ok) {
                if let (Event::Comment { .. }, Some(range)) = (event, span.byte_range()) {
                    comments.push(range);
                }
            }
        }
    }
    comments
}

/// The number of the line that a byte is on, counted from 1.
pub fn line_number(text: &str, at: usize) -> usize {
    text.bytes().take(at).filter(|byte| *byte == b'\n').count() + 1
}

/// Where the line that a byte is on starts.
pub fn line_start(text: &str, at: usize) -> usize {
    let before = &text.as_bytes()[..at.min(text.len())];
    before.iter().rposition(|byte| *byte == b'\n').map_or(0, |newline| newline + 1)
}

/// Where the line that a byte is on ends, before its line break.
pub fn line_end(text: &str, at: usize) -> usize {
    text.bytes().skip(at).position(|byte| byte == b'\n').map_or(text.len(), |length| at + length)
}

fn json_node(value: &ast::Value) -> Node {
    let mut node = Node::new(value.start()..value.end(), Kind::Inline);
    match value {
        ast::Value::Object(object) => {
            node.kind = Kind::Map(Style::Flow);
            for property in &object.properties {
                let name = &property.name;
                let key = Key { name: name.as_str().into(), range: name.start()..name.end() };
                let value = json_node(&property.value);
                node.members.push(Member { range: key.range.start..value.range.end, key: Some(key), value });
            }
        }
        ast::Value::Array(array) => {
            node.kind = Kind::List(Style::Flow);
            for element in &array.elements {
                let value = json_node(element);
                node.members.push(Member { key: None, range: value.range.clone(), value });
            }
        }
        _ => {}
    }
    node
}

/// A YAML list or map whose end is still to come.
struct Unclosed {
    node: Node,
    /// The key whose value comes next.
    key: Option<Key>,
}

fn yaml_node(text: &str) -> Option<Node> {
    let mut options = Options::default();
    options.set_emit_comments(false);
    let mut unclosed: Vec<Unclosed> = Vec::new();
    for parsed in Parser::new_from_str_with_options(text, options) {
        let (event, span) = parsed.ok()?;
        let range = span.byte_range().unwrap_or_default();
        let awaiting_key = unclosed.last_mut().filter(|top| matches!(top.node.kind, Kind::Map(_)) && top.key.is_none());
        let finished = match (event, awaiting_key) {
            (Event::MappingStart { style, .. }, _) => {
                unclosed.push(Unclosed { node: Node::new(range, Kind::Map(style_of(style))), key: None });
                continue;
            }
            (Event::SequenceStart { style, .. }, _) => {
                unclosed.push(Unclosed { node: Node::new(range, Kind::List(style_of(style))), key: None });
                continue;
            }
            (Event::Scalar { value, .. }, Some(map)) => {
                map.key = Some(Key { name: value.into_owned(), range });
                continue;
            }
            (Event::Alias { .. }, Some(map)) => {
                map.key = Some(Key { name: text.get(range.clone())?.into(), range });
                continue;
            }
            (Event::Scalar { value, style, .. }, None) => scalar(text, &value, style, range)?,
            (Event::Alias { .. }, None) => Node::new(range, Kind::Inline),
            (Event::MappingEnd { .. } | Event::SequenceEnd { .. }, _) => close(unclosed.pop()?.node, range.start),
            _ => continue,
        };
        match unclosed.last_mut() {
            Some(parent) => parent.add(text, finished)?,
            None => return Some(finished),
        }
    }
    None
}

impl Unclosed {
    fn add(&mut self, text: &str, value: Node) -> Option<()> {
        let key = self.key.take();
        // A member opens with its dash, or with its key and the colon after that.
        let opening = match self.node.kind {
            Kind::List(Style::Block) => {
                let dash = dash_before(text, value.range.start)?;
                dash..dash + 1
            }
            Kind::List(Style::Flow) => value.range.clone(),
            _ => {
                let written = &key.as_ref()?.range;
                let to_colon = text.get(written.end..)?.find(':').map_or(0, |gap| gap + 1);
                written.start..written.end + to_colon
            }
        };
        let end = if value.kind == Kind::LeftOut { opening.end } else { value.range.end.max(opening.end) };
        self.node.members.push(Member { key, range: opening.start..end, value });
        Some(())
    }
}

fn style_of(style: StructureStyle) -> Style {
    if style == StructureStyle::Flow { Style::Flow } else { Style::Block }
}

fn scalar(text: &str, value: &str, style: ScalarStyle, range: Range<usize>) -> Option<Node> {
    let is_left_out = value.is_empty() || value == "~" && text.get(range.clone()) != Some("~");
    let kind = match style {
        ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => Kind::BlockText,
        ScalarStyle::Plain { .. } if is_left_out => Kind::LeftOut,
        _ => Kind::Inline,
    };
    Some(Node::new(range.start..text.get(..range.end)?.trim_end().len(), kind))
}

fn close(mut node: Node, closed_at: usize) -> Node {
    if matches!(node.kind, Kind::Map(Style::Flow) | Kind::List(Style::Flow)) {
        node.range.end = closed_at + 1;
    } else if let (Some(first), Some(last)) = (node.members.first(), node.members.last()) {
        node.range = first.range.start..last.range.end;
    }
    node
}

/// The parser gives no span for the dash of a list's member.
fn dash_before(text: &str, value: usize) -> Option<usize> {
    let mut dashes = text.get(..value)?.rmatch_indices('-').map(|(at, _)| at);
    dashes.find(|&at| {
        let before = text[..at].rsplit(['\n', '\r']).next().unwrap_or_default();
        before.chars().all(|letter| " -".contains(letter)) && text[at + 1..].starts_with(char::is_whitespace)
    })
}
