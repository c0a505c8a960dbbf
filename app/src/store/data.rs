//! Reads JSON and YAML as people really have them. The build script uses this file too.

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
    Empty,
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
    text.filter(|text| !text.contains('\0')).map(|text| text.into_owned()).ok_or(Cause::NotText)
}

pub fn parse(text: &str) -> Result<(Json, Notation), Cause> {
    // Old tools end a text file with a Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let yaml = || {
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
        let read = serde_saphyr::from_str_with_options::<Json>(text, options);
        read.map(|json| (json, Notation::Yaml)).map_err(|error| Cause::Syntax(Notation::Yaml, error.to_string()))
    };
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
    parsed.and_then(|parsed| if parsed.0.is_null() { Err(Cause::Empty) } else { Ok(parsed) })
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
