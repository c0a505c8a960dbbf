//! How each kind of identifier is written.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Any text that isn't empty.
    Any,
    /// `my-game-1.5`
    Pack,
    /// `0.1.0`
    Version,
    /// `pt-BR`
    Language,
    /// `CC-BY-4.0`
    Licence,
    /// `long-rest`
    Slug,
    /// `damage.fire`, which is also how a content ID is written.
    Tag,
    /// A content ID, with or without its pack.
    Reference,
    /// `d6` or `2`
    Word,
    /// `hitDice`
    Name,
    /// A name, with or without its pack.
    NameReference,
    /// `hitDice.max`
    Field,
    FieldReference,
    /// `fields.hitDice.max.name`
    TextKey,
}

fn is_slug(text: &str) -> bool {
    text.split('-')
        .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()))
}

fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Spelling {
    pub fn fits(self, text: &str) -> bool {
        let local = |spelling: Self| match text.split_once(':') {
            Some((pack, local)) => Self::Pack.fits(pack) && spelling.fits(local),
            None => spelling.fits(text),
        };
        let only = |text: &str, others: &[u8]| {
            !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || others.contains(&byte))
        };
        match self {
            Self::Any => !text.is_empty(),
            Self::Pack | Self::Tag => text.split('.').all(is_slug),
            Self::Version => semver::Version::parse(text).is_ok_and(|version| version.build.is_empty()),
            Self::Language => text.split('-').enumerate().all(|(position, part)| match position {
                0 => (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_lowercase()),
                _ => (2..=8).contains(&part.len()) && only(part, b""),
            }),
            Self::Licence => only(text, b".+-"),
            Self::Slug => is_slug(text),
            Self::Word => only(text, b"_"),
            Self::Reference => local(Self::Tag),
            Self::Name => is_name(text),
            Self::NameReference => local(Self::Name),
            Self::Field => text.split('.').all(is_name),
            Self::FieldReference => local(Self::Field),
            Self::TextKey => {
                text.starts_with(|first: char| first.is_ascii_lowercase() || first.is_ascii_digit())
                    && text.split('.').all(|part| only(part, b"_-"))
            }
        }
    }

    /// In a family's entry, each `{family}` stands for one of its values.
    pub(super) fn allows(self, text: &str, in_family: bool) -> bool {
        let filled = |text: String, family: &str| text.replace(&format!("{{{family}}}"), "a");
        self.fits(text) || in_family && self.fits(&crate::formula::placeholders(text).fold(text.to_string(), filled))
    }
}
