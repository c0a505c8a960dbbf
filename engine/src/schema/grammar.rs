//! The shapes of a pack's documents.

use super::Spelling as S;
use super::shape::Rule::{Bars, Has, Needs, Open};
use super::shape::Shape::{Boolean, By, Either, Formula, Integer, List, Map, Null, Number, OneOf, Some, Text, Value};
use super::shape::{Record, Shape};

/// Keys with their shapes, then the rules among them.
macro_rules! record {
    ($($key:literal $shape:expr),* $(; $($rule:expr),*)?) => {
        Shape::Record(Record { keys: &[$(($key, &$shape)),*], rules: &[$($($rule),*)?] })
    };
}

/// A step of an action has these keys, whatever its kind.
macro_rules! step {
    ($($rest:tt)*) => {
        record! { "id" NAME, "kind" TEXT, "when" Formula, "sheet" OneOf("given proposed"), $($rest)*, Has("id") }
    };
}

/// An effect's operation decides the shape of its value.
macro_rules! effect {
    ($value:expr) => {
        record! {
            "id" SLUG, "target" TARGET, "op" OneOf("add set multiply atLeast atMost grant rollModifier option changes"),
            "value" $value, "when" Formula, "stackKey" SLUG, "rounding" ROUNDING, "duration" DURATION,
            "tags" COMPUTED_TAGS, "multiplied" Boolean, "then" CHANGES, "scope" SCOPE;
            Has("target"), Has("op"), Has("value"), Bars("op!=add", "multiplied")
        }
    };
}

static TEXT: Shape = Text(S::Any);
static SLUG: Shape = Text(S::Slug);
static NAME: Shape = Text(S::Name);
static REFERENCE: Shape = Text(S::Reference);
static FIELD: Shape = Text(S::FieldReference);
static KEY: Shape = Text(S::TextKey);
static VERSION: Shape = Text(S::Version);
static TAGS: Shape = List(&Text(S::Tag));
static COMPUTED: Shape = record! { "formula" Formula; Has("formula") };
static COMPUTED_TAGS: Shape = List(&Either(&[&Text(S::Tag), &COMPUTED]));
static FORMULAS: Shape = Map(S::Name, &Formula);
static VALUES: Shape = Map(S::Name, &Value);
static RANGE: Shape = record! { "min" Formula, "max" Formula };
static TYPE: Shape = OneOf("integer decimal boolean string enum dice id set");
static ROUNDING: Shape = OneOf("floor ceil round truncate");
static RECOMMEND: Shape = OneOf("highest lowest first last");
static SCOPE: Shape = OneOf("holder applied");
static REACH: Shape = OneOf("self any");
static QUERY: Shape = record! { "type" NAME, "where" Formula; Has("type") };
static COPIES: Shape = record! { "type" Text(S::NameReference), "where" Formula; Has("type") };
static DEPRECATED: Shape = record! { "since" VERSION, "replacedBy" TEXT; Has("since") };
static INCOMING: Shape = record! { "fields" Some(&FIELD), "tags" TAGS };
static DESTINATION: Shape = Either(&[&NAME, &record! { "link" NAME; Has("link") }]);
static MEMBERS: Shape = record! { "under" TAGS, "tags" TAGS, "except" TAGS; Has("under tags") };

pub(super) static MANIFEST: Shape = record! {
    "id" Text(S::Pack), "version" VERSION, "specVersion" VERSION, "license" Text(S::Licence), "credit" TEXT,
    "notices" Map(S::Slug, &TEXT), "defaultLanguage" Text(S::Language), "dependencies" Map(S::Pack, &TEXT),
    "hides" List(&REFERENCE), "homepage" TEXT;
    Has("id"), Has("version"), Has("specVersion"), Has("license"), Has("defaultLanguage")
};

pub(super) static MESSAGES: Shape = Map(S::TextKey, &Either(&[&TEXT, &Formula]));

pub(super) static UPGRADE_SCRIPT: Shape = record! {
    "pack" Text(S::Pack), "from" VERSION, "to" VERSION, "steps" Some(&UPGRADE_STEP);
    Has("pack"), Has("from"), Has("to"), Has("steps")
};
static UPGRADE_STEP: Shape = record! {
    "op" OneOf("renameContent removeContent renameField removeField setDefault mapValues renameState renameChoice \
        renameOption requireChoice renameContentType renameItemField removeItemField mapItemValues renameTag \
        renameAction adoptStandard"),
    "from" TEXT, "to" TEXT, "id" TEXT, "field" FIELD, "type" NAME, "value" Formula, "map" Map(S::Any, &Value),
    "owner" REFERENCE, "choice" SLUG, "item" REFERENCE;
    Has("op")
};

pub(super) static RULES: Shape = record! {
    "families" Map(S::NameReference, &Some(&Either(&[&Text(S::Word), &Integer(i64::MIN)]))),
    "viewFields" Map(S::Name, &VIEW_FIELDS), "fields" Map(S::Field, &FIELD_DEFINITION),
    "links" Map(S::Name, &record! { "pack" Text(S::Pack), "fields" Either(&[&VIEW_FIELDS, &NAME]); Has("fields") }),
    "contentTypes" Map(S::Name, &CONTENT_TYPE), "templateFields" DECLARATIONS, "settings" SETTINGS,
    "situational" List(&SITUATIONAL), "rollTallies" List(&NAME),
    "resultBands" Map(S::Slug, &Either(&[&BANDS, &record! { "value" Formula, "bands" BANDS; Has("value"), Has("bands") }])),
    "actions" List(&ACTION), "effects" EFFECTS, "followUps" FOLLOW_UPS, "standardCopies" List(&QUERY),
    "creation" List(&record! { "id" SLUG, "action" TEXT, "params" VALUES, "random" Boolean; Has("id"), Has("action") }),
    "constraints" List(&record! { "id" SLUG, "check" Formula, "data" FORMULAS, "copies" COPIES; Has("id"), Has("check") }),
    "immuneTo" IMMUNITIES, "choices" CHOICES, "display" DISPLAY, "tags" TAGS
};
static VIEW_FIELDS: Shape = Map(
    S::Field,
    &record! {
        "type" TYPE, "values" Some(&SLUG), "of" OneOf("string"), "default" Value;
        Has("type"), Needs("type=enum", "values"), Needs("type=set", "of")
    },
);
static FIELD_DEFINITION: Shape = record! {
    "type" TYPE, "values" Some(&SLUG), "of" NAME, "members" MEMBERS, "input" Boolean, "default" Value,
    "formula" Formula, "min" Formula, "max" Formula, "tags" COMPUTED_TAGS, "rounding" ROUNDING, "recommend" RECOMMEND,
    "deprecated" DEPRECATED, "nameFrom" FIELD, "absorbedBy" Some(&FIELD), "limits" RANGE,
    "overflow" List(&record! {
        "at" OneOf("max min"), "inclusive" Boolean, "into" FIELD, "by" Formula, "reset" Formula, "carry" Boolean,
        "tags" TAGS;
        Has("at"), Has("into"), Has("reset")
    });
    Has("type"), Bars("input=true", "formula"), Needs("type=enum", "values"), Needs("type=id|set", "of"),
    Bars("of!=tag", "members")
};
static DECLARATIONS: Shape = Map(
    S::Name,
    &record! {
        "type" TYPE, "values" Some(&SLUG), "of" NAME, "members" MEMBERS, "required" Boolean, "optional" Boolean,
        "label" KEY, "default" Value, "min" Formula, "max" Formula, "where" Formula;
        Has("type"), Needs("type=enum", "values"), Needs("type=id|set", "of"), Bars("of!=tag", "members")
    },
);
static STACKING: Shape = OneOf("addAll highestOnly lowestOnly playerChooses");
static SETTINGS: Shape = record! {
    "rounding" ROUNDING, "stacking" record! { "default" STACKING, "keys" Map(S::Slug, &STACKING) },
    "competing" record! { "recommend" RECOMMEND }, "roundIncoming" OneOf("value magnitude"),
    "rollModifiers" record! { "advantage" OneOf("cancel net stack") }
};
static SITUATIONAL: Shape = record! {
    "id" NAME, "type" OneOf("boolean integer enum"), "values" Some(&SLUG), "default" Value, "rolls" TAGS,
    "incoming" INCOMING, "available" Formula, "effects" EFFECTS, "label" KEY;
    Has("id"), Has("type"), Needs("type=enum", "values")
};
static BANDS: Shape = Some(&record! { "id" SLUG, "when" Formula, "tags" TAGS; Has("id"), Has("when") });

static CONTENT_TYPE: Shape = record! {
    "fields" DECLARATIONS, "nameFrom" NAME, "state" DECLARATIONS, "computed" COMPUTED_VALUES, "carried" Boolean,
    "equippable" Boolean, "copies" record! { "max" Formula, "perItem" Formula }, "actions" ACTIONS, "label" KEY,
    "texts" List(&NAME), "effects" EFFECTS, "followUps" FOLLOW_UPS, "grants" GRANTS, "reapply" REAPPLY
};
pub(super) static ITEM: Shape = record! {
    "id" Text(S::Tag), "type" NAME, "override" REFERENCE, "extends" REFERENCE, "tags" TAGS, "removeTags" TAGS,
    "fields" Map(S::Name, &Either(&[&Value, &Null])), "state" DECLARATIONS, "computed" COMPUTED_VALUES,
    "effects" EFFECTS, "followUps" FOLLOW_UPS, "actions" ACTIONS, "choices" CHOICES, "grants" GRANTS,
    "immuneTo" IMMUNITIES, "reapply" REAPPLY, "nameFrom" NAME, "standardCopies" List(&QUERY),
    "keepsFields" Some(&NAME), "prerequisites" PREREQUISITES, "repeatable" Boolean,
    "keepsTemplates" List(&record! {
        "template" REFERENCE, "copies" QUERY, "when" Formula, "scope" SCOPE; Has("template"), Has("copies")
    }),
    "appliesTo" Either(&[&QUERY, &Some(&QUERY)]), "deprecated" DEPRECATED, "suppress" List(&SLUG);
    Has("id override"), Needs("id", "type"), Bars("override", "id extends"), Needs("type=template", "appliesTo"),
    Bars("type!=template", "appliesTo removeTags")
};
static COMPUTED_VALUES: Shape = Map(
    S::Name,
    &record! {
        "type" OneOf("integer decimal boolean string"), "formula" Formula; Has("type"), Has("formula")
    },
);
static REAPPLY: Shape =
    record! { "match" List(&NAME), "state" Map(S::Name, &OneOf("highest lowest add replace")); Has("state") };
static GRANTS: Shape = List(&record! {
    "item" Either(&[&REFERENCE, &COMPUTED]), "when" Formula, "scope" SCOPE, "waivePrerequisites" Boolean,
    "state" FORMULAS;
    Has("item")
});
static PREREQUISITES: Shape = List(&record! { "id" SLUG, "when" Formula; Has("id"), Has("when") });
static IMMUNITIES: Shape = List(&record! {
    "id" SLUG, "items" Some(&REFERENCE), "query" QUERY, "when" Formula, "scope" SCOPE; Has("id"), Has("items query")
});
static CHOICES: Shape = List(&record! {
    "id" SLUG, "slots" Some(&Integer(0)), "pick" Either(&[&Formula, &RANGE]), "from" OPTIONS, "eligible" Formula,
    "when" Formula, "required" Boolean, "recommend" Formula, "effects" EFFECTS, "activate" Boolean,
    "requiresOption" Boolean, "waivePrerequisites" Boolean, "prompt" KEY, "unique" REFERENCE,
    "uniqueScope" OneOf("character owner");
    Has("id"), Has("from"), Needs("uniqueScope", "unique")
});
static OPTIONS: Shape = Either(&[
    &QUERY,
    &record! { "items" Some(&REFERENCE) },
    &record! { "values" Either(&[&Some(&Value), &COMPUTED]), "where" Formula; Has("values") },
    &record! { "options" Some(&record! {
        "id" SLUG, "tags" TAGS, "prerequisites" PREREQUISITES, "effects" EFFECTS, "grants" GRANTS, "choices" CHOICES;
        Has("id")
    }) },
]);

static EFFECTS: Shape = List(&By(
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
        ("changes", &effect! { record! { "changes" CHANGES, "to" DESTINATION; Has("changes") } }),
    ],
    &effect! { Formula },
));
static TARGET: Shape = Either(&[
    &FIELD,
    &record! { "rolls" TAGS, "from" REACH, "tally" NAME, "parts" TAGS; Has("rolls") },
    &record! { "incoming" INCOMING },
    &record! { "choices" TAGS, "from" REACH; Has("choices") },
    &record! { "steps" TAGS, "from" REACH; Has("steps") },
    &record! { "fields" record! { "where" Formula; Has("where") } },
]);
static DURATION: Shape = record! { "amount" Formula, "unit" SLUG, "concentration" Boolean; Has("unit") };
static ROLL_MODIFIER: Shape = record! {
    "kind" OneOf("advantage disadvantage noAdvantage noDisadvantage reroll multiplyDice multiply minimumFace explode \
        poolDice stepDie setFaces"),
    "below" Formula, "once" Boolean, "factor" Formula, "value" Formula, "at" Formula, "count" Formula, "part" SLUG,
    "steps" Formula, "faces" Some(&Formula);
    Has("kind"), Needs("kind=reroll", "below"), Needs("kind=multiplyDice|multiply", "factor"),
    Needs("kind=minimumFace", "value"), Needs("kind=poolDice", "count"), Needs("kind=stepDie", "steps"),
    Needs("kind=setFaces", "faces")
};
static FOLLOW_UPS: Shape = List(&record! {
    "id" SLUG, "on" record! { "field" FIELD, "tags" TAGS, "once" Boolean; Has("field") }, "becomes" Formula,
    "while" Formula, "when" Formula, "to" DESTINATION, "action" TEXT, "params" FORMULAS, "changes" CHANGES,
    "create" record! { "link" Text(S::NameReference), "start" REFERENCE, "params" FORMULAS; Has("link"), Has("start") },
    "required" Boolean;
    Has("id"), Has("action changes create"), Bars("changes", "action params"), Needs("create", "while"),
    Bars("create", "action changes params to"), Bars("on", "becomes while"), Bars("becomes", "while")
});

static ENTRY: Shape = Either(&[&TEXT, &COMPUTED]);
static FILTER: Shape = record! { "where" Formula, "limit" Integer(1); Has("where") };
static PICKS: Shape =
    Map(S::Any, &List(&record! { "option" Either(&[&Value, &COMPUTED]), "choices" PICKS; Has("option") }));
static CHANGES: Shape = Some(&record! {
    "type" OneOf("set adjust addItem removeItem equip setState adjustState setQuantity adjustQuantity applyTemplate \
        removeTemplate applyEffect removeEffect toggleEffect choose unchoose setExtension finishCreation offerFollowUp"),
    "when" Formula, "forEach" Formula, "pick" OneOf("self"), "picks" FILTER, "field" Either(&[&FIELD, &COMPUTED]),
    "entry" Either(&[&ENTRY, &record! {
        "id" TEXT, "item" Formula, "quantity" Formula, "equipped" Formula, "state" FORMULAS,
        "templates" List(&REFERENCE), "choices" PICKS;
        Has("item")
    }]),
    "key" NAME, "value" Formula, "by" Formula, "tags" COMPUTED_TAGS, "copies" COPIES, "limit" Integer(1),
    "split" record! { "roll" NAME, "by" Text(S::Tag); Has("roll"), Has("by") }, "applied" FILTER,
    "path" record! { "entry" ENTRY, "choice" Either(&[&Some(&TEXT), &Formula]); Has("choice") },
    "option" Formula, "id" TEXT, "source" Formula, "active" Formula, "state" FORMULAS, "equipped" Formula,
    "template" Formula, "followUp" TEXT, "params" FORMULAS;
    Has("type"), Needs("type=offerFollowUp", "followUp"), Bars("type!=offerFollowUp", "followUp params"),
    Needs("type=set|adjust", "field"), Needs("type=set|setState", "value"), Needs("type=adjust|adjustState", "by split")
});

static ACTIONS: Shape =
    List(&Either(&[&ACTION, &record! { "use" REFERENCE, "params" FORMULAS, "scope" SCOPE; Has("use") }]));
static ACTION: Shape = record! {
    "id" SLUG, "tags" TAGS, "available" Formula, "params" DECLARATIONS, "steps" STEPS, "label" KEY, "scope" SCOPE,
    "participants" Map(S::Name, &record! {
        "min" Integer(0), "max" Integer(1), "pack" Text(S::Pack), "fields" Either(&[&VIEW_FIELDS, &NAME])
    }),
    "results" Either(&[&Some(&SLUG), &record! { "bands" SLUG; Has("bands") }]);
    Has("id"), Has("steps")
};
static STEPS: Shape = Some(&By(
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
static ROLL_PART: Shape = record! {
    "id" SLUG, "dice" Formula, "value" Formula, "field" Formula, "tags" COMPUTED_TAGS, "when" Formula,
    "ifEmpty" Formula, "multiplied" Boolean,
    "source" record! {
        "type" OneOf("field item entry template effect situational rules step app"), "id" TEXT, "entry" TEXT,
        "effect" TEXT;
        Has("type")
    };
    Has("dice value field"), Bars("dice", "value field"), Bars("value", "field")
};
static STEP_OPTIONS: Shape = Either(&[
    &Some(&record! { "id" SLUG, "when" Formula, "changes" CHANGES, "to" DESTINATION, "flags" FORMULAS; Has("id") }),
    &record! { "content" COPIES, "copies" COPIES, "pending" record! { "entry" Formula }; Has("content copies pending") },
]);

static VISIBILITY: Shape = OneOf("primary secondary background");
static FORMAT: Shape = OneOf("plain signed percent dice fraction");
static COMPANION: Shape = OneOf("modifier max detail");
static INPUT: Shape =
    record! { "min" Number, "max" Number, "step" Number, "widget" OneOf("number checkbox dots track text select") };
static DISPLAY: Shape = record! {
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
