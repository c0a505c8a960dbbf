//! The shapes of a pack's manifest and text.

use super::*;

pub(in crate::schema) static MANIFEST: Shape = record! {
    "id" Text(S::Pack), "version" VERSION, "specVersion" VERSION, "license" Text(S::Licence), "credit" TEXT,
    "notices" Map(S::Slug, &TEXT), "defaultLanguage" Text(S::Language), "dependencies" Map(S::Pack, &TEXT),
    "hides" List(&REFERENCE), "homepage" TEXT;
    Has("id"), Has("version"), Has("specVersion"), Has("license"), Has("defaultLanguage")
};
pub(in crate::schema) static MESSAGES: Shape = Map(S::TextKey, &Either(&[&TEXT, &Formula]));
