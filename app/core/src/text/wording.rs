//! Finds a pack's text, in the reader's language if the pack has it.

use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::layout::TextKey;
use sheaf_engine::model::{Messages, PackRelease};
use sheaf_engine::{Evaluation, Id, LoadedPack, Map, Rules};

use super::{Argument, format_message, language};

/// Words the engine's output for one character.
pub struct Wording<'a> {
    pub(super) sheet: &'a Evaluation,
    texts: Texts,
}

/// For each pack, the text in the order to try it: by pack in its scope, then by language.
#[derive(Clone)]
pub struct Texts(Rc<Map<Vec<InLanguage>>>);

type InLanguage = (Id, Arc<Messages>);

/// The reader's exact language, the same language elsewhere, then the pack's default.
fn by_preference<'a>(text: &'a Map<Arc<Messages>>, default: &Id) -> Vec<(&'a Id, &'a Arc<Messages>)> {
    let wanted = language();
    let exact = wanted.to_string();
    let base = wanted.language.as_str();
    let rank = |tag: &Id| {
        [tag.eq_ignore_ascii_case(&exact), *tag == base, tag.split('-').next() == Some(base), tag == default]
            .iter()
            .position(|&fits| fits)
    };
    let mut languages: Vec<_> = text.iter().filter(|(tag, _)| rank(tag).is_some()).collect();
    languages.sort_by_key(|(tag, _)| rank(tag));
    languages
}

/// A message of a pack that may not be loaded.
pub fn pack_text(release: &PackRelease, key: &str) -> Option<String> {
    let languages = by_preference(release.text(), &release.manifest().default_language);
    languages.into_iter().find_map(|(_, messages)| messages.get(key)).cloned()
}

pub fn pack_name(release: &PackRelease) -> String {
    pack_text(release, "pack.name").unwrap_or_else(|| release.manifest().id.to_string())
}

/// An ID or key as words, for what has no name: `core:hitDice.max` reads "Hit dice max".
pub fn readable(id: &str) -> String {
    let mut words = String::new();
    for letter in id.rsplit(':').next().unwrap_or(id).chars() {
        match letter {
            '.' | '-' | '_' | '#' | '/' => words.push(' '),
            _ if words.is_empty() => words.extend(letter.to_uppercase()),
            'A'..='Z' if !words.ends_with(' ') => words.extend([' ', letter.to_ascii_lowercase()]),
            _ => words.push(letter),
        }
    }
    words
}

/// Text that was written for the middle of a sentence, to stand alone.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The last segment of an ID as words: `core:weapons.light-crossbow` reads "Light crossbow".
pub(super) fn readable_end(id: &str) -> String {
    readable(id.rsplit(['.', '#', '/']).next().unwrap_or(id))
}

/// A message in its language, given no arguments.
pub(super) fn plainly((message, language): (&str, &str)) -> String {
    format_message(message, language, &|_| Argument::default()).unwrap_or_else(|| message.into())
}

impl Texts {
    pub fn of(rules: &Rules) -> Self {
        let of_pack =
            |id: &Id| rules.packs.get(id).map(|pack| by_preference(&pack.text, &pack.manifest.default_language));
        let in_scope = |pack: &LoadedPack| {
            pack.scope
                .iter()
                .filter_map(of_pack)
                .flatten()
                .map(|(language, text)| (language.clone(), text.clone()))
                .collect()
        };
        Self(Rc::new(rules.packs.iter().map(|(id, pack)| (id.clone(), in_scope(pack))).collect()))
    }
}

impl<'a> Wording<'a> {
    pub fn new(sheet: &'a Evaluation) -> Self {
        Self::with(sheet, Texts::of(sheet.rules()))
    }

    /// The texts must be of the sheet's rules.
    pub fn with(sheet: &'a Evaluation, texts: Texts) -> Self {
        Self { sheet, texts }
    }

    pub fn sheet(&self) -> &'a Evaluation {
        self.sheet
    }

    pub fn rules(&self) -> &'a Rules {
        self.sheet.rules()
    }

    /// A message and its language, from the key's pack or one that the pack depends on.
    pub(super) fn message(&self, key: &TextKey) -> Option<(&str, &str)> {
        let mut languages = self.texts.0.get(&key.pack)?.iter();
        languages.find_map(|(language, messages)| Some((messages.get(key.key.as_str())?.as_str(), language.as_str())))
    }

    /// A message that isn't well formed is shown as it was written.
    pub fn text_with(&self, key: &TextKey, arguments: &dyn Fn(&str) -> Argument) -> Option<String> {
        let (message, language) = self.message(key)?;
        Some(format_message(message, language, arguments).unwrap_or_else(|| message.into()))
    }

    pub fn text(&self, key: &TextKey) -> Option<String> {
        self.message(key).map(plainly)
    }

    /// The text under the first of some key roots that has it.
    pub fn first(&self, roots: &[TextKey], part: &str) -> Option<String> {
        roots.iter().find_map(|root| self.text(&root.join(part)))
    }

    /// A message with one argument.
    pub(super) fn text_given(&self, key: &TextKey, name: &str, value: impl Into<Argument>) -> Option<String> {
        let value = value.into();
        self.text_with(key, &|wanted| if wanted == name { value.clone() } else { Argument::default() })
    }
}
