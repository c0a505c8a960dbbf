//! Writing new data into a text that someone may have laid out by hand. Only what has changed is touched.

mod patches;

use sheaf_engine::Json;
use sheaf_files::data;
use sheaf_files::spans::{self, Node};

use super::{Notation, to_text};
use patches::Patches;

/// A change to an anchored value changes its aliases too, and the next pass puts those back.
const PASSES: usize = 3;

/// The text for some data: its earlier text revised where that reads back as the data, and else a new one.
pub fn text_of(json: &Json, notation: Notation, source: Option<&str>) -> String {
    source.and_then(|source| revised(source, json, notation)).unwrap_or_else(|| to_text(json, notation))
}

/// A text's comments, in order.
pub fn comments(text: &str, notation: Notation) -> Vec<&str> {
    let text = data::unfenced(text);
    spans::comments(text, notation).into_iter().filter_map(|range| text.get(range)).map(str::trim_end).collect()
}

fn revised(source: &str, wanted: &Json, notation: Notation) -> Option<String> {
    let ending = ["\r\n", "\r"].into_iter().find(|ending| source.contains(ending)).unwrap_or("\n");
    let mut text = source.replace(ending, "\n");
    for _ in 0..=PASSES {
        let (held, _) = data::parse(&text).ok().filter(|(_, read_as)| *read_as == notation)?;
        if held == *wanted {
            return Some(text.replace('\n', ending)).filter(|text| text.len() as u64 <= data::MAX_FILE_BYTES);
        }
        // The patches look for commas and line ends, which a JSON comment may stand before.
        let mut bare = text.clone();
        if notation == Notation::Json {
            for comment in spans::comments(&text, notation) {
                bare.replace_range(comment.clone(), &" ".repeat(comment.len()));
            }
        }
        let mut patches = Patches::new(&bare, notation);
        patches.members(&Node::of(&bare, notation)?, &held, wanted)?;
        text = patches.apply_to(&text)?;
    }
    None
}
