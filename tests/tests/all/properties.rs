//! Seeded property tests: the same cases on every run.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sheaf_core::features::library::LibraryCommand;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::{Home, Notation, to_text};
use sheaf_core::workspace::{Command, ForDocument, Workspace};
use sheaf_engine::formula::{Bindings, Host, Nothing, Program, Record, Root, Value, parse};
use sheaf_engine::model::{Adjust, Change, PackRelease};
use sheaf_engine::{Json, Literal};
use sheaf_files::data;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() }
}

fn formulas() -> impl Strategy<Value = String> {
    let leaf =
        prop_oneof!["[1-9][0-9]?", "[0-9]\\.[1-9]", "[1-4]d(F|6|20kh1|8!)", "true|hp\\.max|@a\\.b", "'[a-z ]{0,4}'"];
    leaf.prop_recursive(5, 40, 3, |inner| {
        let operator = proptest::sample::select(&["+", "-", "*", "/", "<", "==", "&&", "||", "in"][..]);
        prop_oneof![
            (inner.clone(), operator, inner.clone()).prop_map(|(left, op, right)| format!("({left}) {op} ({right})")),
            (inner.clone(), "-|!").prop_map(|(operand, op)| format!("{op}({operand})")),
            (inner.clone(), inner.clone(), inner.clone()).prop_map(|(a, b, c)| format!("({a}) ? ({b}) : ({c})")),
            (inner.clone(), inner).prop_map(|(a, b)| format!("max([{a}][0], {b})")),
        ]
    })
}

fn documents() -> impl Strategy<Value = Json> {
    // Text that YAML would read as something else if it were written bare.
    let text = || {
        prop_oneof![
            "\\PC{0,8}",
            "no|null|~|1e3|0x1F|1\\.0|2026-01-02|<<|- a|a: b| a |#|\\*a",
            "[a \\n\\t\\r\\x00\\x{85}]{0,6}"
        ]
    };
    let leaf = prop_oneof![
        Just(Json::Null),
        any::<bool>().prop_map(Json::from),
        any::<i64>().prop_map(Json::from),
        (-4000..4000).prop_map(|eighths| Json::from(f64::from(eighths) / 8.0 + 0.0625)),
        text().prop_map(Json::from),
    ];
    let value = leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![
            proptest::collection::vec(inner.clone(), 0..4).prop_map(Json::from),
            proptest::collection::vec((text(), inner), 0..4).prop_map(Json::from_iter),
        ]
    });
    value.prop_map(|value| serde_json::json!({ "value": value }))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn printing_a_formula_keeps_its_meaning(text in formulas()) {
        let tree = parse(&text).unwrap();
        prop_assert_eq!(parse(&tree.to_string()).unwrap(), tree);
    }

    #[test]
    fn any_text_parses_to_something_printable_or_is_refused(text in "[-+*/()\\[\\]?:!<=&|.,'@dkhF0-9a é]{0,14}") {
        match parse(&text) {
            Ok(tree) => prop_assert_eq!(parse(&tree.to_string()), Ok(tree)),
            Err(error) => prop_assert_eq!(error.code, sheaf_engine::ErrorCode::FormulaSyntax),
        }
    }

    #[test]
    fn data_survives_both_notations(json in documents()) {
        for notation in [Notation::Json, Notation::Yaml] {
            prop_assert_eq!(&data::parse(&to_text(&json, notation)).unwrap().0, &json);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn undo_and_redo_retrace_any_edits(edits in proptest::collection::vec((any::<prop::sample::Index>(), -9..9i32, any::<bool>()), 1..10)) {
        let home = tempfile::tempdir().unwrap();
        let mut workspace = Workspace::new(Home::at(home.path()), PackRegistry::new(Vec::new()), Some("en".into()));
        workspace.perform(LibraryCommand::AddSamples.into());
        let id = workspace.current().unwrap().id();
        let file = |workspace: &Workspace| workspace.current().unwrap().file().clone();
        let mut states = vec![file(&workspace)];
        let fields: Vec<_> = states[0].character.values.keys().cloned().collect();
        for (index, amount, sets) in edits {
            let field = index.get(&fields).clone();
            let change = if sets {
                Change::Set { field, value: Literal::Int(amount.into()) }
            } else {
                Change::Adjust(Adjust::new(field, amount.into()))
            };
            workspace.perform(change.to(id));
            states.push(file(&workspace));
        }
        states.dedup();
        prop_assume!(states.len() > 1);
        for state in states.iter().rev().skip(1) {
            workspace.perform(Command::Undo(id));
            prop_assert_eq!(&file(&workspace), state);
        }
        for state in &states[1..] {
            workspace.perform(Command::Redo(id));
            prop_assert_eq!(&file(&workspace), state);
        }
    }

    #[test]
    fn a_release_gives_back_what_was_written_in_it(rules in documents(), item in documents()) {
        let mut written = sheaf_test_support::release("t", &[], "{}");
        (written["rules"], written["content"]) = (rules, vec![item].into());
        let release: PackRelease = serde_json::from_str(&written.to_string()).unwrap();
        prop_assert_eq!((release.rules(), &release.content()[0]), (&written["rules"], &written["content"][0]));
        prop_assert_eq!(&serde_json::json!(PackRelease::from_json(&written).unwrap())["content"], &written["content"]);
    }
}

struct Copies(Vec<Value>);

impl Host for Copies {
    fn copies(&self) -> Option<&[Value]> {
        Some(&self.0)
    }
}

/// Copies whose members may be absent or of the wrong type, so that conditions fail on some.
fn copies() -> impl Strategy<Value = Vec<Value>> {
    let member = || {
        let values = vec![Value::Bool(true), Value::Bool(false), 1.into(), "a".into(), "b".into()];
        proptest::option::weighted(0.9, proptest::sample::select(values))
    };
    let copy = (member(), member(), any::<bool>()).prop_map(|(kind, odd, equipped)| {
        Value::from(Record::default().with_some("type", kind).with_some("odd", odd).with("equipped", equipped))
    });
    proptest::collection::vec(copy, 0..6)
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// A condition that opens with a constant is evaluated copy by copy.
    #[test]
    fn sifting_copies_gives_what_testing_each_gives(
        copies in copies(),
        tests in proptest::collection::vec(
            proptest::sample::select(&[
                "has(copy.odd)", "copy.odd", "copy.equipped", "!copy.equipped", "copy.type == 'a'", "copy.odd == 1",
                "copy.odd == item.id", "copy.odd == item.absent", "copy.odd == copy.type", "copy.odd == 1d6",
            ][..]),
            1..4,
        ),
    ) {
        let (host, roots) = (Copies(copies), Bindings::of(Root::Item, Record::default().with("id", "b")));
        let count = |opening: &str| {
            let tree = parse(&format!("countCopies({opening}{})", tests.join(" && "))).unwrap();
            Program::compile(tree, &Nothing).evaluate(&host, &roots)
        };
        prop_assert_eq!(count(""), count("true && "));
    }
}
