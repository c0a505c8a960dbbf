//! The shape of a pack's rules.

use super::*;

pub(in crate::schema) static RULES: Shape = record! {
    "families" Map(S::NameReference, &Some(&Either(&[&Text(S::Word), &Integer(i64::MIN)]))),
    "viewFields" Map(S::Name, &VIEW_FIELDS), "fields" Map(S::Field, &FIELD_DEFINITION),
    "links" Map(S::Name, &record! { "pack" Text(S::Pack), "fields" Either(&[&VIEW_FIELDS, &NAME]); Has("fields") }),
    "contentTypes" Map(S::Name, &CONTENT_TYPE), "templateFields" ITEM_FIELDS, "settings" SETTINGS,
    "situational" List(&SITUATIONAL), "rollTallies" List(&NAME),
    "resultBands" Map(S::Slug, &BAND_SET),
    "actions" List(&ACTION), "effects" EFFECTS, "followUps" FOLLOW_UPS, "standardCopies" List(&QUERY),
    "creation" List(&record! { "id" SLUG, "action" TEXT, "params" VALUES, "random" Boolean; Has("id"), Has("action") }),
    "constraints" List(&record! { "id" SLUG, "check" Formula, "data" FORMULAS, "copies" COPIES; Has("id"), Has("check") }),
    "immuneTo" IMMUNITIES, "choices" CHOICES, "display" DISPLAY, "tags" TAGS,
    "extendEnums" Map(S::Any, &Some(&SLUG)), "extendChoices" Map(S::Reference, &Map(S::Any, &ADDED_OPTIONS))
};
pub(super) static VIEW_FIELDS: Shape = Map(
    S::Field,
    &record! {
        "type" TYPE, "values" Some(&SLUG), "of" OneOf("string"), "default" Value, "open" Boolean;
        Has("type"), Needs("type=enum", "values"), Needs("type=set", "of")
    },
);
pub(super) static FIELD_DEFINITION: Shape = record! {
    "type" TYPE, "values" Some(&SLUG), "of" NAME, "members" MEMBERS, "input" Boolean, "default" Value,
    "formula" Formula, "min" Formula, "max" Formula, "tags" COMPUTED_TAGS, "rounding" ROUNDING, "recommend" RECOMMEND,
    "deprecated" DEPRECATED, "nameFrom" FIELD, "absorbedBy" Some(&FIELD), "limits" RANGE, "open" Boolean,
    "overflow" List(&record! {
        "at" OneOf("max min"), "inclusive" Boolean, "into" FIELD, "by" Formula, "reset" Formula, "carry" Boolean,
        "tags" TAGS;
        Has("at"), Has("into"), Has("reset")
    });
    Has("type"), Bars("input=true", "formula"), Needs("type=enum", "values"), Needs("type=id|set", "of"),
    Bars("of!=tag", "members")
};
pub(super) static DECLARATIONS: Shape = Map(
    S::Name,
    &record! {
        "type" TYPE, "values" Some(&SLUG), "of" NAME, "members" MEMBERS, "required" Boolean, "optional" Boolean,
        "label" KEY, "default" Value, "min" Formula, "max" Formula, "where" Formula, "open" Boolean;
        Has("type"), Needs("type=enum", "values"), Needs("type=id|set", "of"), Bars("of!=tag", "members"),
        Bars("type!=enum", "open")
    },
);
pub(super) static ITEM_FIELDS: Shape = Map(
    S::Name,
    &record! {
        "type" OneOf("integer decimal boolean string enum dice id set list"), "values" Some(&SLUG), "of" NAME,
        "members" MEMBERS, "required" Boolean, "optional" Boolean, "label" KEY, "default" Value, "min" Formula,
        "max" Formula, "where" Formula, "open" Boolean, "unique" Boolean, "perCopy" Boolean;
        Has("type"), Needs("type=enum", "values"), Needs("type=id|set|list", "of"), Bars("of!=tag", "members"),
        Bars("type!=enum", "open"), Bars("type!=list", "unique")
    },
);
static STACK_RULE: Shape = Either(&[
    &STACKING,
    &record! {
        "policy" OneOf("highestOnly lowestOnly playerChooses"), "spansFields" Boolean,
        "score" Either(&[&OneOf("sum"), &record! { "field" FIELD; Has("field") }]);
        Has("policy"), Has("spansFields")
    },
]);
pub(super) static STACKING: Shape = OneOf("addAll highestOnly lowestOnly playerChooses");
pub(super) static SETTINGS: Shape = record! {
    "rounding" ROUNDING, "stacking" record! { "default" STACKING, "keys" Map(S::Slug, &STACK_RULE) },
    "competing" record! { "recommend" RECOMMEND }, "roundIncoming" OneOf("value magnitude"),
    "rollModifiers" record! { "advantage" OneOf("cancel net stack") }
};
