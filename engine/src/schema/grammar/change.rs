//! The shapes of proposed changes, and of the follow-ups and situational choices that make them.

use super::*;

pub(super) static DESTINATION: Shape = Either(&[&NAME, &record! { "link" NAME; Has("link") }]);
pub(super) static SITUATIONAL: Shape = record! {
    "id" NAME, "type" OneOf("boolean integer enum"), "values" Some(&SLUG), "default" Value, "rolls" TAGS,
    "incoming" INCOMING, "available" Formula, "effects" EFFECTS, "label" KEY,
    "scope" OneOf("change batch"), "changes" CHANGES;
    Has("id"), Has("type"), Needs("changes", "incoming"), Needs("scope", "incoming"), Needs("type=enum", "values")
};
pub(super) static FOLLOW_UPS: Shape = List(&record! {
    "id" SLUG, "on" TRIGGER, "becomes" Formula, "character" Formula,
    "while" Formula, "when" Formula, "to" DESTINATION, "action" TEXT, "params" FORMULAS, "changes" CHANGES,
    "create" record! { "link" Text(S::NameReference), "start" REFERENCE, "params" FORMULAS; Has("link"), Has("start") },
    "required" Boolean;
    Has("id"), Has("action changes create"), Bars("changes", "action params"), Needs("create", "while"),
    Bars("create", "action changes params to"), Bars("on", "becomes while"), Bars("becomes", "while"),
    Needs("to=character", "character"), Bars("to!=character", "character")
});
static TRIGGER: Shape = record! {
    "field" FIELD, "tags" TAGS, "once" Boolean,
    "from" Either(&[&OneOf("any applied"), &record! { "link" Text(S::NameReference); Has("link") }]);
    Has("field")
};
pub(super) static ENTRY: Shape = Either(&[&TEXT, &COMPUTED]);
pub(super) static FILTER: Shape = record! { "where" Formula, "limit" Integer(1); Has("where") };
pub(super) static PICKS: Shape =
    Map(S::Any, &List(&record! { "option" Either(&[&Value, &COMPUTED]), "choices" PICKS; Has("option") }));
pub(super) static CHANGES: Shape = Some(&record! {
    "type" OneOf("set adjust addItem removeItem equip setState adjustState setField setQuantity adjustQuantity \
        applyTemplate removeTemplate applyEffect removeEffect toggleEffect choose unchoose setExtension finishCreation \
        offerFollowUp"),
    "when" Formula, "forEach" Formula, "pick" OneOf("self owner"), "picks" FILTER,
    "grant" OneOf("self owner"), "grants" FILTER, "field" Either(&[&FIELD, &COMPUTED]),
    "entry" Either(&[&ENTRY, &record! {
        "id" TEXT, "item" Formula, "quantity" Formula, "equipped" Formula, "state" FORMULAS,
        "templates" List(&REFERENCE), "choices" PICKS;
        Has("item")
    }]),
    "key" NAME, "value" Formula, "by" Formula, "tags" COMPUTED_TAGS, "copies" COPIES, "limit" Integer(1),
    "split" record! { "roll" NAME, "by" Text(S::Tag); Has("roll"), Has("by") },
    "applied" record! { "where" Formula, "limit" Integer(1), "appliedBy" OneOf("self"); Has("where") },
    "choice" record! { "owner" TEXT, "id" SLUG; Has("owner"), Has("id") }, "aura" SLUG, "appliedBy" Formula,
    "path" record! { "entry" ENTRY, "choice" Either(&[&Some(&TEXT), &Formula]); Has("choice") },
    "option" Formula, "id" TEXT, "source" Formula, "active" Formula, "state" FORMULAS, "equipped" Formula,
    "template" Formula, "followUp" TEXT, "params" FORMULAS;
    Has("type"), Needs("type=offerFollowUp", "followUp"), Bars("type!=offerFollowUp", "followUp params"),
    Bars("type!=applyEffect", "appliedBy aura"), Bars("type!=unchoose", "choice"), Bars("choice", "path option"),
    Needs("type=set|adjust", "field"), Needs("type=setField", "key"), Needs("type=set|setState|setField", "value"),
    Needs("type=adjust|adjustState", "by split")
});
