//! The shapes that several parts of the format share.

use super::*;

pub(super) static TEXT: Shape = Text(S::Any);
pub(super) static SLUG: Shape = Text(S::Slug);
pub(super) static NAME: Shape = Text(S::Name);
pub(super) static REFERENCE: Shape = Text(S::Reference);
pub(super) static FIELD: Shape = Text(S::FieldReference);
pub(super) static KEY: Shape = Text(S::TextKey);
pub(super) static VERSION: Shape = Text(S::Version);
pub(super) static TAGS: Shape = List(&Text(S::Tag));
pub(super) static COMPUTED: Shape = record! { "formula" Formula; Has("formula") };
pub(super) static COMPUTED_TAGS: Shape = List(&Either(&[&Text(S::Tag), &COMPUTED]));
pub(super) static FORMULAS: Shape = Map(S::Name, &Formula);
pub(super) static VALUES: Shape = Map(S::Name, &Value);
pub(super) static RANGE: Shape = record! { "min" Formula, "max" Formula };
pub(super) static TYPE: Shape = OneOf("integer decimal boolean string enum dice id set");
pub(super) static ROUNDING: Shape = OneOf("floor ceil round truncate");
pub(super) static RECOMMEND: Shape = OneOf("highest lowest first last");
pub(super) static SCOPE: Shape = OneOf("holder applied");
pub(super) static REACH: Shape = OneOf("self any");
pub(super) static QUERY: Shape = record! { "type" NAME, "where" Formula; Has("type") };
pub(super) static COPIES: Shape = record! { "type" Text(S::NameReference), "where" Formula; Has("type") };
pub(super) static DEPRECATED: Shape = record! { "since" VERSION, "replacedBy" TEXT; Has("since") };
pub(super) static INCOMING: Shape = record! { "fields" Some(&FIELD), "tags" TAGS };
pub(super) static MEMBERS: Shape = record! { "under" TAGS, "tags" TAGS, "except" TAGS; Has("under tags") };
