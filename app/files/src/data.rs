//! Reads JSON and YAML as people really have them.

use std::io::Read;
use std::path::{Path, PathBuf};

use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde_json::Value as Json;
use serde_saphyr::{DefaultMessageFormatter, MessageFormatter};
use thiserror::Error;

/// The limit is far above a character with a portrait, or the largest pack's release.
pub const MAX_FILE_BYTES: u64 = 32 * 1024 * 1024;

/// Each value costs some 70 bytes in memory, however short it is in the file.
pub const MAX_VALUES: usize = 1_000_000;

/// The notation a file is written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Json,
    Yaml,
}

impl Notation {
    /// The notation that a file name asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "json" => Some(Self::Json),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }
}

/// Which file couldn't be used, and why.
///
/// Its `Display` is for logs and build scripts. The core's `text::file_problem` words it for users.
#[derive(Debug, Error)]
#[error("{}: {cause}", path.display())]
pub struct FileProblem {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, Error)]
pub enum Cause {
    #[error("it can't be read: {0}")]
    Read(std::io::Error),
    #[error("it can't be written: {0}")]
    Write(std::io::Error),
    #[error("it is larger than {MAX_FILE_BYTES} bytes")]
    TooLarge,
    #[error("it holds more than {MAX_VALUES} values")]
    TooManyValues,
    #[error("its YAML nests too deeply, or its aliases expand to too much")]
    TooIntricate,
    #[error(transparent)]
    Archive(ArchiveFault),
    #[error("something else has written it since it was read")]
    Changed,
    #[error("it holds something other than what was to be written there")]
    InTheWay,
    #[error("what was to be written is past a limit of what can be read")]
    WouldNotOpen,
    #[error("it is a link that leads out of its pack's folder")]
    Outside,
    #[error("the folder was to be new, and isn't empty")]
    NotEmpty,
    #[error("it is neither UTF-8 nor UTF-16 with a byte-order mark")]
    NotText,
    /// The type is named by its usual extension.
    #[error("it is a file of the type {0}, which holds no data for Sheaf")]
    OtherType(&'static str),
    #[error("it comes from {0}")]
    OtherApp(&'static str),
    #[error("it is empty")]
    Empty,
    /// Text from a web page often has one where YAML needs a space.
    #[error("line {line} has a no-break space")]
    NoBreakSpace { line: usize },
    #[error(transparent)]
    Syntax(SyntaxError),
    /// `at` is a JSON Pointer to a part that isn't what the format has there.
    #[error("at `{at}`: {message}")]
    Shape { at: String, message: String },
    #[error("it is not a character")]
    NotACharacter,
    #[error("it is not a pack")]
    NotAPack,
    #[error("it is not a picture")]
    NotAPicture,
    #[error("the note has no `dicelist` block")]
    NoCards,
    #[error("another file of the pack also defines `{0}`")]
    DefinedTwice(String),
}

#[derive(Debug, Error)]
pub enum ArchiveFault {
    #[error("the archive unpacks to too much")]
    TooLarge,
    #[error("the archive is not a gzipped tar")]
    Damaged,
    #[error("the archive holds no release")]
    NoRelease,
}

/// A parser's own account of why a text isn't JSON or YAML.
#[derive(Debug, Error)]
#[error("{message}{}", position.map(|at| format!(" at line {}, column {}", at.line, at.column)).unwrap_or_default())]
pub struct SyntaxError {
    pub notation: Notation,
    pub message: String,
    pub position: Option<Position>,
}

/// Lines and columns count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl From<ParseError> for SyntaxError {
    fn from(error: ParseError) -> Self {
        let message = match error.kind() {
            // The YAML parser has these words for the same fault.
            ParseErrorKind::NestingDepthExceeded => "recursion limit exceeded".into(),
            kind => kind.to_string(),
        };
        let position = Position { line: error.line_display(), column: error.column_display() };
        Self { notation: Notation::Json, message, position: Some(position) }
    }
}

impl From<&serde_saphyr::Error> for SyntaxError {
    fn from(error: &serde_saphyr::Error) -> Self {
        let location = error.location().filter(|location| location.line() > 0);
        Self {
            notation: Notation::Yaml,
            message: DefaultMessageFormatter.format_message(error).into_owned(),
            position: location.map(|at| Position { line: at.line() as usize, column: at.column() as usize }),
        }
    }
}

impl Cause {
    pub fn in_file(self, path: &Path) -> FileProblem {
        FileProblem { path: path.into(), cause: self }
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileProblem> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 > MAX_FILE_BYTES => Err(Cause::TooLarge.in_file(path)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(Cause::Read(error).in_file(path)),
    }
}

/// Reads a file by what it holds, whatever its extension says.
pub fn read(path: &Path) -> Result<(Json, Notation), FileProblem> {
    parse(&read_text(path)?).map_err(|cause| cause.in_file(path))
}

pub fn read_text(path: &Path) -> Result<String, FileProblem> {
    decode(&read_bytes(path)?).map_err(|cause| cause.in_file(path))
}

/// Decodes UTF-8, or UTF-16 that has a byte-order mark. Anything else is refused, since a guess would garble names.
pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // A PDF may be all ASCII.
    if is_malformed || text.contains('\0') || infer::archive::is_pdf(bytes) {
        return Err(infer::get(bytes).map_or(Cause::NotText, |kind| Cause::OtherType(kind.extension())));
    }
    Ok(text.into_owned())
}

/// JSON may have comments, trailing commas and whatever else JSON5 allows. A missing comma is a mistake.
pub(crate) fn json_options() -> jsonc_parser::ParseOptions {
    jsonc_parser::ParseOptions { allow_missing_commas: false, ..Default::default() }
}

/// YAML 1.2, within limits that hold however often an anchor is used.
pub fn yaml_options() -> serde_saphyr::Options {
    let budget = serde_saphyr::budget! { enforce_alias_anchor_ratio: false };
    serde_saphyr::options! { strict_booleans: true, with_snippet: false, budget: budget }
}

fn yaml_problem(error: &serde_saphyr::Error) -> Cause {
    match error {
        serde_saphyr::Error::Budget { .. } | serde_saphyr::Error::AliasReplayLimitExceeded { .. } => {
            Cause::TooIntricate
        }
        serde_saphyr::Error::AliasError { error, .. } => yaml_problem(error),
        _ => Cause::Syntax(error.into()),
    }
}

/// `1_000` is a number where the format wants one. Extensions are read by other apps, to which it is text.
fn parse_yaml(text: &str) -> Result<Json, serde_saphyr::Error> {
    let mut json: Json = serde_saphyr::from_str_with_options(text, yaml_options())?;
    let has_grouped_digits = text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_hexdigit() && pair[1] == b'_');
    if has_grouped_digits && let Some(extensions) = json.get_mut("extensions") {
        let mut options = yaml_options();
        options.allow_numeric_underscores = false;
        let mut as_written = serde_saphyr::from_str_with_options::<Json>(text, options)?["extensions"].take();
        // A table holds whole characters.
        if let Some(table) = as_written.pointer_mut("/app.sheaf/table") {
            *table = extensions["app.sheaf"]["table"].take();
        }
        *extensions = as_written;
    }
    Ok(json)
}

/// Reads a text as JSON, with or without comments, and otherwise as YAML.
pub fn parse(text: &str) -> Result<(Json, Notation), Cause> {
    let text = unfenced(text);
    if let Some(kind) = infer::get(text.as_bytes()).filter(|kind| ["html", "xml", "rtf"].contains(&kind.extension())) {
        return Err(Cause::OtherType(kind.extension()));
    }
    if text.len() > MAX_VALUES && has_too_many_values(&[text.as_bytes()]) {
        return Err(Cause::TooManyValues);
    }
    let (json, notation) = match jsonc_parser::parse_to_serde_value(text, &json_options()) {
        Ok(json) => (json, Notation::Json),
        Err(error) if opens_as_json(text) => return Err(Cause::Syntax(error.into())),
        Err(_) => match parse_yaml(text).map_err(|error| yaml_problem(&error)) {
            Err(Cause::Syntax(_)) if let Some(line) = misplaced_no_break_space(text) => {
                return Err(Cause::NoBreakSpace { line });
            }
            parsed => (parsed?, Notation::Yaml),
        },
    };
    if Json::is_null(&json) { Err(Cause::Empty) } else { Ok((json, notation)) }
}

/// Whether some texts together hold more values than are read, found without building any.
pub fn has_too_many_values(texts: &[&[u8]]) -> bool {
    let is_over = |count: fn(&[u8]) -> usize| texts.iter().map(|text| count(text)).sum::<usize>() > MAX_VALUES;
    is_over(most_values) && is_over(|text| json_values(text).unwrap_or_else(|| most_values(text)))
}

/// This is quick, and also counts the commas of prose.
fn most_values(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| b",[{".contains(byte)).count()
}

/// The count stops once it is past the limit.
fn json_values(bytes: &[u8]) -> Option<usize> {
    let text = std::str::from_utf8(bytes).ok()?;
    let mut scanner = Scanner::new(text.trim_start_matches('\u{feff}'), &ScannerOptions::default());
    let mut count = 0;
    while count <= MAX_VALUES
        && let Some(token) = scanner.scan().ok()?
    {
        if matches!(token, Token::Comma | Token::OpenBrace | Token::OpenBracket) {
            count += 1;
        }
    }
    Some(count)
}

/// YAML may open with a bracket too. With a quote after it, or with a JSON comment, JSON is what was meant.
fn opens_as_json(text: &str) -> bool {
    let text = text.trim_start();
    let has_quote = text.strip_prefix(['{', '[']).is_some_and(|rest| rest.trim_start().starts_with('"'));
    has_quote || text.starts_with("//") || text.starts_with("/*")
}

/// What was copied from a chat or a wiki may still be in its code fence. Its lines keep their numbers.
pub fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let fenced = inside.and_then(|inside| inside.split_at_checked(inside.find(['\r', '\n'])?));
    match fenced {
        Some((language, data)) if ["", "json", "yaml", "yml"].contains(&language.trim()) => data,
        _ => text,
    }
}

/// The first line with a no-break space where YAML needs a space. The parser only fails further on, where all looks well.
fn misplaced_no_break_space(text: &str) -> Option<usize> {
    let is_misplaced = |line: &str| {
        let line = line.trim_start_matches([' ', '-']);
        let after_key = line.split_once(":\u{a0}").is_some_and(|(key, _)| !key.contains([' ', '#']));
        after_key || line.starts_with('\u{a0}')
    };
    Some(text.lines().position(is_misplaced)? + 1)
}
