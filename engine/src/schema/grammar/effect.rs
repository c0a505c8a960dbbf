//! The shape of an effect.

use super::*;

/// An effect's operation decides the shape of its value.
macro_rules! effect {
    ($value:expr) => {
        record! {
            "id" SLUG, "target" TARGET,
            "op" OneOf("add set multiply atLeast atMost grant rollModifier tag option changes action params"),
            "value" $value, "when" Formula, "stackKey" SLUG, "rounding" ROUNDING, "duration" DURATION,
            "tags" COMPUTED_TAGS, "multiplied" Boolean, "then" THEN, "scope" SCOPE;
            Has("target"), Has("op"), Has("value"), Bars("op!=add", "multiplied"), Bars("op=tag", "stackKey")
        }
    };
}

pub(super) static EFFECTS: Shape = List(&By(
    "op",
    &[
        (
            "grant",
            &effect! { record! {
                "item" REFERENCE, "tag" Text(S::Tag), "field" FIELD, "query" QUERY, "formula" Formula;
                Has("item tag field query formula")
            } },
        ),
        ("rollModifier", &effect! { ROLL_MODIFIER }),
        (
            "option",
            &effect! { record! { "id" SLUG, "changes" CHANGES, "to" DESTINATION, "flags" FORMULAS; Has("id") } },
        ),
        (
            "changes",
            &effect! { record! {
                "changes" CHANGES, "to" DESTINATION, "flags" FORMULAS, "order" OneOf("before after"); Has("changes flags")
            } },
        ),
        (
            "action",
            &effect! { record! {
                "id" SLUG, "use" REFERENCE, "params" FORMULAS, "participants" FORMULAS, "each" NAME,
                "as" OneOf("participant"), "changes" CHANGES, "to" DESTINATION;
                Has("id"), Has("use")
            } },
        ),
        ("params", &effect! { Map(S::Name, &Either(&[&ADDED_BOUNDS, &PARAM])) }),
        ("tag", &effect! { COMPUTED_TAGS }),
    ],
    &effect! { Formula },
));
static ADDED_BOUNDS: Shape = record! { "min" Formula, "max" Formula; Has("min max") };
static THEN: Shape = Either(&[
    &CHANGES,
    &record! {
        "changes" CHANGES, "when" OneOf("changed applied"), "once" OneOf("action roll"), "to" DESTINATION; Has("changes")
    },
]);
pub(super) static TARGET: Shape = Either(&[
    &FIELD,
    &COMPUTED,
    &record! { "rolls" TAGS, "from" REACH, "tally" NAME, "band" OneOf("value"), "parts" TAGS;
    Has("rolls"), Bars("band", "tally parts") },
    &record! { "incoming" INCOMING },
    &record! { "choices" TAGS, "from" REACH; Has("choices") },
    &record! { "steps" TAGS, "from" REACH; Has("steps") },
    &record! { "actions" TAGS, "from" REACH; Has("actions") },
    &record! { "fields" record! { "where" Formula; Has("where") } },
]);
pub(super) static DURATION: Shape = record! { "amount" Formula, "unit" SLUG, "concentration" Boolean; Has("unit") };
pub(super) static ROLL_MODIFIER: Shape = record! {
    "kind" OneOf("advantage disadvantage noAdvantage noDisadvantage reroll multiplyDice multiply minimumFace explode \
        poolDice stepDie setFaces"),
    "below" Formula, "once" Boolean, "factor" Formula, "value" Formula, "at" Formula, "count" Formula, "part" SLUG,
    "steps" Formula, "faces" Some(&Formula), "of" OneOf("die roll");
    Has("kind"), Needs("kind=reroll", "below"), Needs("kind=multiplyDice|multiply", "factor"),
    Needs("kind=minimumFace", "value"), Needs("kind=poolDice", "count"), Needs("kind=stepDie", "steps"),
    Needs("kind=setFaces", "faces")
};
