//! The shapes of actions and result bands.

use super::*;

/// A step of an action has these keys, whatever its kind.
macro_rules! step {
    ($($rest:tt)*) => {
        record! { "id" NAME, "kind" TEXT, "when" Formula, "sheet" OneOf("given proposed"), $($rest)*, Has("id") }
    };
}

pub(super) static BANDS: Shape = Some(&record! { "id" SLUG, "when" Formula, "tags" TAGS; Has("id"), Has("when") });
pub(super) static ACTIONS: Shape =
    List(&Either(&[&ACTION, &record! { "use" REFERENCE, "params" FORMULAS, "scope" SCOPE; Has("use") }]));
pub(super) static ACTION: Shape = record! {
    "id" SLUG, "tags" TAGS, "available" Formula, "params" DECLARATIONS, "steps" STEPS, "label" KEY, "scope" SCOPE,
    "participants" Map(S::Name, &record! {
        "min" Integer(0), "max" Integer(1), "pack" Text(S::Pack), "fields" Either(&[&VIEW_FIELDS, &NAME])
    }),
    "results" Either(&[&Some(&SLUG), &record! { "bands" SLUG; Has("bands") }]);
    Has("id"), Has("steps")
};
pub(super) static STEPS: Shape = Some(&By(
    "kind",
    &[
        (
            "roll",
            &step! {
                "each" NAME, "tags" COMPUTED_TAGS, "parts" Some(&ROLL_PART), "of" TEXT, "better" OneOf("high low"),
                "bands" SLUG, "label" KEY;
                Has("parts of"), Needs("of", "bands"), Bars("of", "parts better tags")
            },
        ),
        (
            "choice",
            &step! {
                "each" NAME, "tags" COMPUTED_TAGS, "options" STEP_OPTIONS, "recommend" Formula, "random" Formula,
                "repeat" record! { "min" Formula, "max" Formula; Has("max") }, "prefer" Formula, "changes" CHANGES,
                "prompt" KEY;
                Has("options")
            },
        ),
        (
            "allocate",
            &step! {
                "tags" COMPUTED_TAGS, "fields" record! { "type" OneOf("field"), "where" Formula; Has("type") },
                "budget" Formula, "spend" OneOf("all upTo"), "limit" Formula, "cost" Formula, "values" Some(&Formula),
                "random" Formula, "recommend" Map(S::FieldReference, &Formula), "prompt" KEY;
                Has("fields"), Has("budget values"), Bars("values", "budget spend limit cost")
            },
        ),
        (
            "branch",
            &step! {
                "each" NAME, "cases" Some(&record! { "id" SLUG, "when" Formula, "flags" FORMULAS, "steps" STEPS; Has("when") }),
                "else" record! { "id" SLUG, "flags" FORMULAS, "steps" STEPS };
                Has("cases")
            },
        ),
        (
            "changes",
            &step! {
                "each" NAME, "to" DESTINATION, "tags" COMPUTED_TAGS, "changes" CHANGES,
                "release" record! { "steps" Some(&NAME), "where" Formula, "combine" Boolean; Has("steps") };
                Has("changes release tags")
            },
        ),
        (
            "action",
            &step! {
                "each" NAME, "use" REFERENCE, "source" Formula, "entry" Formula, "hold" Boolean, "params" FORMULAS,
                "participants" FORMULAS, "situational" Map(S::NameReference, &Formula), "tags" COMPUTED_TAGS,
                "as" OneOf("participant");
                Has("use"), Needs("as", "each")
            },
        ),
        ("outcome", &step! { "result" Formula, "data" FORMULAS; Has("result") }),
    ],
    &record! { "kind" OneOf("roll choice allocate branch changes action outcome"); Has("kind"), Open },
));
pub(super) static ROLL_PART: Shape = record! {
    "id" SLUG, "dice" Formula, "value" Formula, "field" Formula, "tags" COMPUTED_TAGS, "when" Formula,
    "ifEmpty" Formula, "multiplied" Boolean,
    "source" record! {
        "type" OneOf("field item entry template effect situational rules step app"), "id" TEXT, "entry" TEXT,
        "effect" TEXT;
        Has("type")
    };
    Has("dice value field"), Bars("dice", "value field"), Bars("value", "field")
};
pub(super) static STEP_OPTIONS: Shape = Either(&[
    &Some(&record! { "id" SLUG, "when" Formula, "changes" CHANGES, "to" DESTINATION, "flags" FORMULAS; Has("id") }),
    &record! { "content" COPIES, "copies" COPIES, "pending" record! { "entry" Formula }; Has("content copies pending") },
]);
pub(super) static BAND_SET: Shape =
    Either(&[&BANDS, &record! { "value" Formula, "bands" BANDS; Has("value"), Has("bands") }]);
