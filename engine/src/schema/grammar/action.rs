//! The shapes of actions and result bands.

use super::*;

/// A step of an action has these keys, whatever its kind.
macro_rules! step {
    ($($rest:tt)*) => {
        record! { "id" NAME, "kind" TEXT, "when" Formula, "sheet" OneOf("given proposed"), $($rest)*, Has("id") }
    };
}

pub(super) static BANDS: Shape =
    Some(&record! { "id" SLUG, "when" Formula, "success" Boolean, "tags" TAGS; Has("id"), Has("when") });
pub(super) static ACTIONS: Shape = List(&Either(&[
    &ACTION,
    &record! {
        "use" REFERENCE, "params" FORMULAS, "available" Formula, "listed" Boolean, "scope" SCOPE; Has("use")
    },
]));
pub(super) static PARAM: Shape = record! {
    "type" TYPE, "values" Some(&SLUG), "of" NAME, "members" MEMBERS, "required" Boolean,
    "optional" Boolean, "label" KEY, "default" Value, "min" Formula, "max" Formula, "where" Formula, "formula" Formula,
    "open" Boolean;
    Has("type"), Needs("type=enum", "values"), Needs("type=id|set", "of"), Bars("of!=tag", "members"),
    Bars("type!=enum", "open"), Bars("formula", "default optional"),
    Bars("type!=integer|decimal|boolean|string", "formula")
};
pub(super) static ACTION: Shape = record! {
    "id" SLUG, "tags" COMPUTED_TAGS, "available" Formula, "listed" Boolean, "clock" OneOf("turn-boundary"),
    "params" Map(S::Name, &PARAM), "steps" STEPS, "label" KEY, "scope" SCOPE,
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
                Has("parts of"), Needs("of", "bands"), Bars("of", "parts better")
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
                "random" Formula, "recommend" Either(&[&Map(S::FieldReference, &Formula), &Formula]), "prompt" KEY;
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
            "group",
            &record! {
                "id" NAME, "kind" TEXT, "when" Formula, "steps" STEPS,
                "repeat" record! { "while" Formula, "max" Formula; Has("while"), Has("max") };
                Has("id"), Has("steps"), Has("repeat")
            },
        ),
        (
            "changes",
            &step! {
                "each" NAME, "to" DESTINATION, "tags" COMPUTED_TAGS, "changes" CHANGES,
                "release" record! { "steps" Some(&NAME), "where" Formula, "combine" Boolean; Has("steps") };
                Has("changes release tags"), Bars("release", "each")
            },
        ),
        (
            "action",
            &step! {
                "each" NAME, "use" REFERENCE, "source" Formula, "entry" Formula, "hold" Boolean, "params" FORMULAS,
                "participants" FORMULAS, "situational" Map(S::NameReference, &Formula), "tags" COMPUTED_TAGS,
                "as" OneOf("participant");
                Has("use"), Needs("as", "each"), Bars("as", "tags source entry hold situational")
            },
        ),
        (
            "outcome",
            &record! {
                "id" NAME, "kind" TEXT, "when" Formula, "sheet" OneOf("given proposed"), "result" Formula, "data" FORMULAS;
                Has("id"), Has("result")
            },
        ),
    ],
    &record! { "kind" OneOf("roll choice allocate branch group changes action outcome"); Has("kind"), Open },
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
static PENDING_PATH: Shape = record! { "entry" ENTRY, "choice" Either(&[&Some(&TEXT), &Formula]); Has("choice") };
pub(super) static STEP_OPTIONS: Shape = Either(&[
    &List(&record! { "id" SLUG, "when" Formula, "changes" CHANGES, "to" DESTINATION, "flags" FORMULAS; Has("id") }),
    &record! {
        "content" COPIES, "copies" COPIES, "pending" record! { "entry" Formula, "path" PENDING_PATH; Bars("entry", "path") };
        Has("content copies pending")
    },
    &record! { "values" Either(&[&Some(&Value), &COMPUTED]), "where" Formula; Has("values") },
]);
pub(super) static BAND_SET: Shape =
    Either(&[&BANDS, &record! { "value" Formula, "total" Formula, "bands" BANDS; Has("value total"), Has("bands") }]);
