//! Reads JSON and YAML as people really have them.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

/// Far above a character with a portrait, or the largest pack's release.
pub const MAX_FILE_BYTES: u64 = 32 * 1024 * 1024;

/// Each costs some 70 bytes in memory, however short it is in the file. The largest pack has a sixth as many.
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

/// Why a file couldn't be used, and which.
#[derive(Debug)]
pub struct FileProblem {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    Read(std::io::Error),
    Write(std::io::Error),
    TooLarge,
    TooManyValues,
    /// YAML that nests too deeply, or whose aliases expand to too much.
    TooIntricate,
    /// It unpacks to too much, or isn't a gzipped tar with a release in it.
    Archive(ArchiveFault),
    /// Something else has written it since it was read.
    Changed,
    /// It holds something other than what was to be written there.
    InTheWay,
    /// What was to be written is past a limit of what can be read.
    WouldNotOpen,
    /// A link in a pack's folder that leads out of it.
    Outside,
    /// A folder that was to be new.
    NotEmpty,
    NotText,
    /// A file of a well-known type that holds no data for Sheaf, by its usual extension.
    OtherType(&'static str),
    /// Data that another app wrote, by the app's name.
    OtherApp(&'static str),
    Empty,
    /// YAML with one in place of a space, as text from a web page has.
    NoBreakSpace {
        line: usize,
    },
    /// The parser's own account, which names the line.
    Syntax(Notation, String),
    /// A JSON Pointer to a part that isn't what the format has there, and what is wrong with it.
    Shape {
        at: String,
        message: String,
    },
    NotACharacter,
    NotAPack,
    NotAPicture,
    /// A note without a `dicelist` block.
    NoCards,
    /// A key or ID that two files of a pack both define.
    DefinedTwice(String),
}

#[derive(Debug)]
pub enum ArchiveFault {
    TooLarge,
    Damaged,
    NoRelease,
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

/// UTF-8 or UTF-16. Any other encoding is refused, since guessing would garble names.
pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let (encoding, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, ..] => (encoding_rs::UTF_16LE, 0),
        [0, 1..=255, ..] => (encoding_rs::UTF_16BE, 0),
        _ => (encoding_rs::UTF_8, 0),
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    // A PDF may be all ASCII.
    match text.filter(|text| !text.contains('\0') && !infer::archive::is_pdf(bytes)) {
        Some(text) => Ok(text.into_owned()),
        None => Err(infer::get(bytes).map_or(Cause::NotText, |kind| Cause::OtherType(kind.extension()))),
    }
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
        _ => Cause::Syntax(Notation::Yaml, error.to_string()),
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

pub fn parse(text: &str) -> Result<(Json, Notation), Cause> {
    // Old tools end a text file with a Ctrl-Z.
    let text = unfenced(text.trim_end_matches('\u{1a}'));
    if let Some(kind) = infer::get(text.as_bytes()).filter(|kind| ["html", "xml", "rtf"].contains(&kind.extension())) {
        return Err(Cause::OtherType(kind.extension()));
    }
    let yaml = || parse_yaml(text).map(|json| (json, Notation::Yaml)).map_err(|error| yaml_problem(&error));
    let parsed = match text.trim_start().bytes().next() {
        None => Err(Cause::Empty),
        Some(_)
            if text.len() > MAX_VALUES && text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_VALUES =>
        {
            Err(Cause::TooManyValues)
        }
        // YAML may open with a brace as well, but where both fail JSON is what was meant.
        Some(b'{' | b'[' | b'/') => match serde_json::from_str(text) {
            Ok(json) => Ok((json, Notation::Json)),
            Err(error) => match is_shallow(text).then(|| json5::from_str(text)) {
                Some(Ok(json)) => Ok((json, Notation::Json)),
                _ if text.trim_start()[1..].trim_start().starts_with('"') => {
                    Err(Cause::Syntax(Notation::Json, error.to_string()))
                }
                _ => yaml(),
            },
        },
        Some(_) => yaml(),
    };
    match parsed {
        Ok((Json::Null, _)) => Err(Cause::Empty),
        Err(Cause::Syntax(Notation::Yaml, _)) if let Some(line) = misplaced_no_break_space(text) => {
            Err(Cause::NoBreakSpace { line })
        }
        parsed => parsed,
    }
}

/// What was copied from a chat or a wiki may still be in its code fence. Its lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let fenced = inside.and_then(|inside| inside.split_at_checked(inside.find(['\r', '\n'])?));
    match fenced {
        Some((language, data)) if ["", "json", "yaml", "yml"].contains(&language.trim()) => data,
        _ => text,
    }
}

/// The first line that has one where YAML needs a space. The parser only fails further on, with nothing to see there.
fn misplaced_no_break_space(text: &str) -> Option<usize> {
    let is_misplaced = |line: &str| {
        let line = line.trim_start_matches([' ', '-']);
        let after_key = line.split_once(":\u{a0}").is_some_and(|(key, _)| !key.contains([' ', '#']));
        after_key || line.starts_with('\u{a0}')
    };
    Some(text.lines().position(is_misplaced)? + 1)
}

/// The lenient JSON parser recurses without a limit, so deep nesting must not reach it.
fn is_shallow(text: &str) -> bool {
    let nesting = text.bytes().scan(0i64, |depth, byte| {
        *depth += i64::from(matches!(byte, b'{' | b'[')) - i64::from(matches!(byte, b'}' | b']'));
        Some(*depth)
    });
    let closes_in_text = |part: &str| part.bytes().filter(|byte| matches!(byte, b'}' | b']')).count();
    let hidden: usize = text.split(['"', '\'']).skip(1).step_by(2).map(closes_in_text).sum();
    nesting.max().unwrap_or(0) + (hidden as i64) < 512
}
