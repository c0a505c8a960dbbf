//! A problem, and where in a file's text it is.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sheaf_files::data::Position;
use sheaf_files::spans::{self, Node};

use crate::store::{Cause, FileProblem, Notation};
use crate::text::{file_problem, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    /// An error by the format, though the pack plays without the text.
    MissingText,
    Warning,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub severity: Severity,
    pub spot: Spot,
    pub cause: String,
    pub hint: Option<String>,
}

/// Lines and columns count from 1, and columns in characters.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
    pub length: usize,
    /// The line, or of a long one the part around the column.
    pub source: String,
    /// Where the column is in `source`.
    pub indent: usize,
}

/// How much of a line is quoted on either side.
const QUOTED: usize = 90;

impl Spot {
    pub fn start_of(file: &Path) -> Self {
        Self { file: file.into(), line: 1, column: 1, ..Self::default() }
    }

    /// `file:line:column`, with the file as seen from a folder.
    pub fn place(&self, from: &Path) -> String {
        let file = self.file.strip_prefix(from).ok().filter(|file| !file.as_os_str().is_empty()).unwrap_or(&self.file);
        format!("{}:{}:{}", file.display(), self.line, self.column)
    }

    /// The numbered line, and a line of carets to go under it.
    pub fn quoted(&self) -> Option<(String, String)> {
        if self.source.trim().is_empty() {
            return None;
        }
        let byte_of = |column| self.source.char_indices().nth(column).map_or(self.source.len(), |(at, _)| at);
        let marked = AnnotationKind::Primary.span(byte_of(self.indent)..byte_of(self.indent + self.length));
        let snippet = Snippet::source(&self.source).line_start(self.line).annotation(marked);
        // `source` is already cut to length, so the renderer needn't cut it again.
        let renderer = Renderer::plain().term_width(8 * QUOTED);
        let drawn = renderer.render(&[Group::with_level(Level::ERROR).element(snippet)]);
        let mut lines = drawn.lines().rev();
        let carets = lines.next()?;
        Some((lines.next()?.into(), carets.into()))
    }
}

impl Finding {
    pub fn is_error(&self) -> bool {
        self.severity != Severity::Warning
    }

    /// The message is the cause, and then the hint.
    pub fn message(&self) -> String {
        self.hint.iter().fold(self.cause.clone(), |cause, hint| format!("{cause} {hint}"))
    }

    /// A file that can't be read. `text` is what it holds, if that is known.
    pub fn of_file(problem: &FileProblem, text: Option<&Text>) -> Self {
        let mut spot = Spot::start_of(&problem.path);
        let mut cause = file_problem(problem);
        let mut hint = None;
        match (&problem.cause, text) {
            (Cause::Syntax(error), Some(text)) => {
                let position = error.position.unwrap_or(Position { line: 1, column: 1 });
                spot = text.at_line(position.line, position.column);
                cause = tr!("check-syntax", message = &error.message);
                hint = Some(tr!("check-syntax-hint"));
            }
            (Cause::NoBreakSpace { line }, Some(text)) => spot = text.at_line(*line, 1),
            (Cause::Shape { at, .. }, Some(text)) => spot = text.spot(at, false),
            _ => {}
        }
        Self { severity: Severity::Error, spot, cause, hint }
    }
}

/// A file's text. Where its parts are is worked out only if one has a problem.
pub struct Text {
    pub path: PathBuf,
    pub text: String,
    top: OnceCell<Option<Node>>,
}

impl Text {
    pub fn new(path: &Path, text: String) -> Self {
        Self { path: path.into(), text, top: OnceCell::new() }
    }

    pub fn at_line(&self, line: usize, column: usize) -> Spot {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let before = self.text[start..].chars().take_while(|letter| *letter != '\n').take(column.saturating_sub(1));
        let at = start + before.map(char::len_utf8).sum::<usize>();
        self.at_bytes(at..at)
    }

    fn at_bytes(&self, bytes: Range<usize>) -> Spot {
        let Some((before, rest)) = self.text.split_at_checked(bytes.start) else { return Spot::start_of(&self.path) };
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = rest.lines().next().unwrap_or_default();
        let column = head.chars().count();
        let tail = tail.chars().take(QUOTED).collect::<String>();
        Spot {
            file: self.path.clone(),
            line: spans::line_number(&self.text, bytes.start),
            column: column + 1,
            length: tail.get(..bytes.len()).unwrap_or(&tail).trim_end().chars().count(),
            source: head
                .chars()
                .skip(column.saturating_sub(QUOTED))
                .chain(tail.chars())
                .collect::<String>()
                .replace('\t', " "),
            indent: column.min(QUOTED),
        }
    }

    /// The bytes of a part, or of the nearest part around it that the text has. A list or a map is known by its key.
    fn bytes(&self, at: &str, wants_key: bool) -> Range<usize> {
        let read = || Node::of(&self.text, Notation::Json).or_else(|| Node::of(&self.text, Notation::Yaml));
        let Some(top) = self.top.get_or_init(read) else { return 0..0 };
        let found = top.find(at);
        match found.scalar_range() {
            Some(value) if !wants_key => value,
            _ => found.key_range(),
        }
    }

    pub fn spot(&self, at: &str, wants_key: bool) -> Spot {
        self.at_bytes(self.bytes(at, wants_key))
    }

    /// The spot of a whole word within a part's text, or else of the part.
    pub fn spot_of(&self, at: &str, word: &str) -> Spot {
        let bytes = self.bytes(at, false);
        let written = self.text.get(bytes.clone()).unwrap_or_default();
        let is_inside = |letter: char| letter.is_alphanumeric() || "._".contains(letter);
        let mut found = written.match_indices(word).map(|(offset, _)| offset);
        match found.find(|&offset| {
            !written[..offset].ends_with(is_inside) && !written[offset + word.len()..].starts_with(is_inside)
        }) {
            Some(offset) if !word.is_empty() => self.at_bytes(bytes.start + offset..bytes.start + offset + word.len()),
            _ => self.at_bytes(bytes),
        }
    }

    /// The spot of some bytes of a message. It may be folded over lines or quoted, which leaves its braces as they are.
    pub fn spot_in_message(&self, at: &str, message: &str, part: Range<usize>) -> Spot {
        let bytes = self.bytes(at, false);
        let written = self.text.get(bytes.clone()).unwrap_or_default();
        let braces_before = message[..part.start].matches(['{', '}']).count();
        let from = written.match_indices(['{', '}']).take(braces_before).last().map_or(0, |(brace, _)| brace + 1);
        let start = written[from..].find(&message[part.clone()]).map(|offset| bytes.start + from + offset);
        self.at_bytes(start.map_or(bytes, |start| start..start + part.len()))
    }

    /// The spot so many characters into a part's value, if that is written on one line as it reads.
    pub fn spot_within(&self, at: &str, value: &str, characters: usize) -> Spot {
        let bytes = self.bytes(at, false);
        let offset: usize = value.chars().take(characters).map(char::len_utf8).sum();
        let start = self
            .text
            .get(bytes.clone())
            .and_then(|written| written.find(value))
            .map(|start| bytes.start + start + offset);
        self.at_bytes(start.map_or(bytes, |start| start..start))
    }
}
