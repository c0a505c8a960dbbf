//! The shapes of content types, items and choices.

use super::*;

pub(super) static CONTENT_TYPE: Shape = record! {
    "fields" ITEM_FIELDS, "nameFrom" NAME, "state" DECLARATIONS, "computed" COMPUTED_VALUES, "carried" Boolean,
    "equippable" Boolean, "copies" record! { "max" Formula, "perItem" Formula }, "actions" ACTIONS, "label" KEY,
    "texts" List(&NAME), "effects" EFFECTS, "followUps" FOLLOW_UPS, "grants" GRANTS, "reapply" REAPPLY,
    "grantOnly" Boolean, "effectsWhen" Formula
};
pub(in crate::schema) static ITEM: Shape = record! {
    "id" Text(S::Tag), "type" NAME, "override" REFERENCE, "extends" REFERENCE, "tags" TAGS, "removeTags" TAGS,
    "fields" Map(S::Name, &Either(&[&Value, &Null, &COMPUTED])), "state" DECLARATIONS, "computed" COMPUTED_VALUES,
    "effects" EFFECTS, "followUps" FOLLOW_UPS, "actions" ACTIONS, "choices" CHOICES, "grants" GRANTS,
    "immuneTo" IMMUNITIES, "reapply" REAPPLY, "nameFrom" NAME, "standardCopies" List(&QUERY),
    "keepsFields" Some(&NAME), "prerequisites" PREREQUISITES, "repeatable" Boolean, "grantOnly" Boolean,
    "effectsWhen" Formula, "params" DECLARATIONS, "auras" AURAS,
    "keepsTemplates" List(&record! {
        "template" REFERENCE, "copies" QUERY, "content" QUERY, "params" FORMULAS, "when" Formula, "scope" SCOPE;
        Has("template"), Has("copies content"), Bars("copies", "content")
    }),
    "appliesTo" Either(&[&QUERY, &Some(&QUERY)]), "deprecated" DEPRECATED, "suppress" List(&SLUG);
    Has("id override"), Needs("id", "type"), Bars("override", "id extends"), Needs("type=template", "appliesTo"),
    Bars("type!=template", "appliesTo removeTags params")
};
static AURAS: Shape = List(&record! {
    "id" SLUG, "scope" SCOPE, "when" Formula, "size" Formula, "affects" OneOf("all allies enemies"),
    "fields" Either(&[&VIEW_FIELDS, &NAME]), "effects" EFFECTS, "immuneTo" IMMUNITIES;
    Has("id")
});
pub(super) static COMPUTED_VALUES: Shape = Map(
    S::Name,
    &record! {
        "type" OneOf("integer decimal boolean string"), "formula" Formula; Has("type"), Has("formula")
    },
);
pub(super) static REAPPLY: Shape =
    record! { "match" List(&NAME), "state" Map(S::Name, &OneOf("highest lowest add replace")); Has("state") };
pub(super) static GRANTS: Shape = List(&record! {
    "item" Either(&[&REFERENCE, &COMPUTED, &record! { "query" QUERY; Has("query") }]), "when" Formula, "scope" SCOPE,
    "waivePrerequisites" Boolean, "state" FORMULAS, "forEach" Formula, "available" Formula, "choices" PRESETS;
    Has("item")
});
static PRESETS: Shape =
    Map(S::Slug, &Some(&record! { "option" Either(&[&Value, &COMPUTED]), "choices" PRESETS; Has("option") }));
pub(super) static PREREQUISITES: Shape = List(&record! { "id" SLUG, "when" Formula; Has("id"), Has("when") });
pub(super) static IMMUNITIES: Shape = List(&record! {
    "id" SLUG, "items" Some(&REFERENCE), "query" QUERY, "when" Formula, "scope" SCOPE; Has("id"), Has("items query")
});
pub(super) static CHOICES: Shape = List(&record! {
    "id" SLUG, "slots" Some(&Integer(0)), "pick" Either(&[&Formula, &RANGE]), "from" OPTIONS, "eligible" Formula,
    "when" Formula, "required" Boolean, "recommend" Formula, "effects" EFFECTS, "activate" Boolean,
    "requiresOption" Boolean, "waivePrerequisites" Boolean, "prompt" KEY, "unique" REFERENCE,
    "uniqueScope" OneOf("character owner"), "activeWhen" Formula, "addAs" OneOf("copy");
    Has("id"), Has("from"), Needs("uniqueScope", "unique"), Bars("addAs", "activate activeWhen waivePrerequisites")
});
pub(super) static OPTIONS: Shape = Either(&[
    &QUERY,
    &record! { "items" Some(&REFERENCE) },
    &record! { "values" Either(&[&Some(&Value), &COMPUTED]), "where" Formula; Has("values") },
    &record! { "options" INLINE_OPTIONS },
]);
static INLINE_OPTIONS: Shape = Some(&record! {
    "id" SLUG, "tags" TAGS, "prerequisites" PREREQUISITES, "effects" EFFECTS, "grants" GRANTS, "choices" CHOICES,
    "immuneTo" IMMUNITIES;
    Has("id")
});
pub(super) static ADDED_OPTIONS: Shape = record! {
    "items" Some(&REFERENCE), "values" Some(&Value), "options" INLINE_OPTIONS;
    Has("items values options"), Bars("items", "values options"), Bars("values", "options")
};
