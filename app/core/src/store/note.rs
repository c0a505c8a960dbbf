//! Markdown notes whose `dicelist` blocks are cards.

use std::path::{Component, Path};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use sheaf_engine::Json;
use sheaf_files::data;

use super::{Cause, FileProblem, Portrait};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Note {
    /// The note's `character` property.
    pub character: Option<String>,
    /// The text of each block.
    pub cards: Vec<String>,
}

/// What a wiki link, or plain text, names.
fn unlinked(text: &str) -> &str {
    let inside = text.trim().trim_start_matches('!').trim_start_matches("[[").trim_end_matches("]]");
    inside.split('|').next().unwrap_or(inside).trim()
}

fn normalized(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").trim_start_matches('\n').into()
}

impl Note {
    /// The word after the fence of a block that is a card.
    pub(crate) const LANGUAGE: &str = "dicelist";
    pub const EXTENSIONS: [&str; 2] = ["md", "markdown"];

    pub fn is_named_as_one(path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| Self::EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
    }

    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        Some(Self::parse(&data::read_text(path)?))
            .filter(|note| !note.cards.is_empty())
            .ok_or_else(|| Cause::NoCards.in_file(path))
    }

    pub fn parse(text: &str) -> Self {
        let text = normalized(text);
        let mut note = Self::default();
        let mut open = None::<String>;
        for event in Parser::new_ext(&text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS) {
            match event {
                Event::Start(Tag::MetadataBlock(_)) => open = Some(String::new()),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    open = info
                        .split_whitespace()
                        .next()
                        .filter(|word| word.eq_ignore_ascii_case(Self::LANGUAGE))
                        .map(|_| String::new());
                }
                Event::Text(text) => {
                    if let Some(open) = &mut open {
                        open.push_str(&text);
                    }
                }
                Event::End(TagEnd::CodeBlock) => note.cards.extend(open.take()),
                Event::End(TagEnd::MetadataBlock(_)) => {
                    note.character = note.character.or(open.take().and_then(|properties| character_of(&properties)));
                }
                _ => {}
            }
        }
        note
    }

    /// Whether an export of a character's cards would lose nothing of a text but earlier cards.
    pub(super) fn holds_only_cards_of(text: &str, name: &str) -> bool {
        let note = Self::parse(text);
        if note.cards.is_empty()
            || note.character.is_some_and(|named| named.to_lowercase() != name.trim().to_lowercase())
        {
            return false;
        }
        let text = normalized(text);
        let mut blocks = 0;
        let mut is_in_properties = false;
        let mut events = Parser::new_ext(&text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
        let has_links = events.reference_definitions().iter().next().is_some();
        let has_more = events.any(|event| match event {
            Event::Start(Tag::CodeBlock(_)) => {
                blocks += 1;
                false
            }
            Event::Start(Tag::MetadataBlock(_)) | Event::End(TagEnd::MetadataBlock(_)) => {
                is_in_properties = !is_in_properties;
                false
            }
            Event::Text(properties) if is_in_properties => {
                properties.lines().any(|line| !line.trim().is_empty() && !line.starts_with("character:"))
            }
            Event::Text(_) | Event::End(_) => false,
            _ => true,
        });
        !has_links && !has_more && blocks == note.cards.len()
    }

    pub fn to_text(&self) -> String {
        let front = self.character.iter().map(|name| format!("---\ncharacter: {}\n---\n", Json::from(name.as_str())));
        let block = |card: &String| {
            let longest = card.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat(longest.max(2) + 1);
            format!("{fence}{}\n{}\n{fence}\n", Self::LANGUAGE, card.strip_suffix('\n').unwrap_or(card))
        };
        front.chain(self.cards.iter().map(block)).collect::<Vec<_>>().join("\n")
    }

    /// The picture that a card of a note names. Only the note's own folder is looked in, and what is under it.
    pub fn picture(note: &Path, named: &str) -> Option<Portrait> {
        let relative = Path::new(unlinked(named));
        let folder = note.canonicalize().ok()?.parent()?.to_owned();
        relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)).then_some(())?;
        let found = ["", "attachments"].iter().find_map(|under| folder.join(under).join(relative).canonicalize().ok());
        Portrait::import(&found.filter(|path| path.starts_with(&folder) && path.is_file())?).ok()
    }
}

fn character_of(properties: &str) -> Option<String> {
    let properties = data::parse(properties).ok()?.0;
    let mut value = properties.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case("character"))?.1;
    while let Some(first) = value.get(0) {
        value = first;
    }
    let text = value.as_str().map(String::from).or_else(|| value.as_number().map(ToString::to_string))?;
    Some(unlinked(&text).to_string()).filter(|name| !name.is_empty())
}
