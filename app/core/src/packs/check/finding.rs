//! A problem, and where in a file's text it is.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use granit_parser::{Event, Parser};
use sheaf_engine::schema::segment;

use crate::store::{Cause, FileProblem};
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
        let number = self.line.to_string();
        let carets =
            format!("{} | {}{}", " ".repeat(number.len()), " ".repeat(self.indent), "^".repeat(self.length.max(1)));
        (!self.source.trim().is_empty()).then(|| (format!("{number} | {}", self.source), carets))
    }
}

impl Finding {
    pub fn is_error(&self) -> bool {
        self.severity != Severity::Warning
    }

    /// The cause, then the hint.
    pub fn message(&self) -> String {
        self.hint.iter().fold(self.cause.clone(), |cause, hint| format!("{cause} {hint}"))
    }

    /// A file that can't be read. `text` is what it holds, if that is known.
    pub fn of_file(problem: &FileProblem, text: Option<&Text>) -> Self {
        let mut spot = Spot::start_of(&problem.path);
        let mut cause = file_problem(problem);
        let mut hint = None;
        match (&problem.cause, text) {
            (Cause::Syntax(_, message), Some(text)) => {
                let number_after = |word| {
                    message.rsplit_once(word)?.1.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
                };
                spot = text.at_line(number_after("line ").unwrap_or(1), number_after("column ").unwrap_or(1));
                cause = tr!("check-syntax", message = message.split(" at line ").next().unwrap_or(message));
                hint = Some(tr!("check-syntax-hint"));
            }
            (Cause::NoBreakSpace { line }, Some(text)) => spot = text.at_line(*line, 1),
            (Cause::Shape { at, .. }, Some(text)) => spot = text.spot(at, false),
            _ => {}
        }
        Self { severity: Severity::Error, spot, cause, hint }
    }
}

/// The bytes of each part's key and value, by JSON Pointer.
type Spans = HashMap<String, (Range<usize>, Range<usize>)>;

/// A file's text. Where its parts are is worked out only if one has a problem.
pub struct Text {
    pub path: PathBuf,
    pub text: String,
    spans: OnceCell<Spans>,
}

impl Text {
    pub fn new(path: &Path, text: String) -> Self {
        Self { path: path.into(), text, spans: OnceCell::new() }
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
            line: before.matches('\n').count() + 1,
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

    /// Of a part, or of the nearest around it that the text has.
    fn bytes(&self, mut at: &str, wants_key: bool) -> Range<usize> {
        let spans = self.spans.get_or_init(|| spans(&self.text));
        loop {
            match spans.get(at) {
                Some((key, value)) => return if wants_key || value.is_empty() { key } else { value }.clone(),
                None if at.is_empty() => return 0..0,
                None => at = at.rsplit_once('/').map_or("", |(parent, _)| parent),
            }
        }
    }

    pub fn spot(&self, at: &str, wants_key: bool) -> Spot {
        self.at_bytes(self.bytes(at, wants_key))
    }

    /// Of a whole word within a part's text, else of the part.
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

    /// Of the place so many characters into a part's value, if that is written on one line as it reads.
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

fn spans(text: &str) -> Spans {
    /// A list or a map that is being read.
    struct Open {
        at: String,
        /// A list's length so far.
        count: Option<usize>,
        /// A map's key that is waiting for its value.
        key: Option<(String, Range<usize>)>,
    }
    let mut spans = Spans::new();
    let mut open = Vec::<Open>::new();
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        let bytes = span.byte_range().unwrap_or_default();
        let (scalar, opens) = match &event {
            Event::Scalar { value, .. } => (Some(value.as_ref()), None),
            Event::Alias { .. } => (Some(""), None),
            Event::SequenceStart { .. } => (None, Some(Some(0))),
            Event::MappingStart { .. } => (None, Some(None)),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                open.pop();
                continue;
            }
            _ => continue,
        };
        let (at, key) = match open.last_mut() {
            None => (String::new(), bytes.clone()),
            Some(Open { at, count: Some(count), .. }) => {
                (format!("{at}/{}", std::mem::replace(count, *count + 1)), bytes.clone())
            }
            Some(Open { key: key @ None, .. }) if scalar.is_some() => {
                *key = Some((segment(scalar.unwrap_or_default()), bytes));
                continue;
            }
            Some(Open { at, key, .. }) => {
                key.take().map(|(name, key)| (format!("{at}{name}"), key)).unwrap_or_default()
            }
        };
        // A list or a map is pointed at by its key.
        spans.insert(at.clone(), (key, if scalar.is_some() { bytes } else { 0..0 }));
        open.extend(opens.map(|count| Open { at, count, key: None }));
    }
    spans
}
