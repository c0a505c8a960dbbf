//! The shape of display hints.

use super::*;

pub(super) static VISIBILITY: Shape = OneOf("primary secondary background");
pub(super) static FORMAT: Shape = OneOf("plain signed percent dice fraction");
pub(super) static COMPANION: Shape = OneOf("modifier max detail");
pub(super) static INPUT: Shape =
    record! { "min" Number, "max" Number, "step" Number, "widget" OneOf("number checkbox dots track text select") };
pub(super) static DISPLAY: Shape = record! {
    "groups" List(&record! {
        "id" SLUG, "kind" OneOf("fields actions content"), "label" KEY, "priority" Integer(0), "visibility" VISIBILITY,
        "members" record! { "type" NAME, "where" Formula, "from" OneOf("own applied"); Has("type") },
        "showWhen" Formula, "sectionBy" Formula, "sortBy" Formula;
        Has("id"), Needs("kind=actions|content", "members"), Bars("kind!=content", "sectionBy sortBy")
    }),
    "fields" Map(S::FieldReference, &record! {
        "groups" List(&SLUG), "priority" Integer(0), "visibility" VISIBILITY, "label" KEY, "shortLabel" KEY,
        "format" Either(&[&FORMAT, &record! { "bands" SLUG; Has("bands") }]), "unit" SLUG, "input" INPUT,
        "hidden" Boolean, "showWhen" Formula,
        "rolls" Some(&record! { "action" REFERENCE, "params" VALUES; Has("action") }),
        "with" Some(&record! { "field" FIELD, "as" COMPANION; Has("field"), Has("as") });
        Bars("hidden=true", "visibility with")
    }),
    "types" Map(S::Name, &record! {
        "state" Map(S::Name, &record! {
            "priority" Integer(0), "visibility" VISIBILITY, "label" KEY, "shortLabel" KEY, "format" FORMAT,
            "unit" SLUG, "input" INPUT, "hidden" Boolean, "showWhen" Formula,
            "with" Some(&record! { "key" NAME, "as" COMPANION; Has("key"), Has("as") });
            Bars("hidden=true", "visibility with")
        }),
        "fields" Map(S::Name, &record! { "format" FORMAT, "unit" SLUG, "hidden" Boolean }),
        "quantity" record! { "hidden" Boolean }
    })
};
