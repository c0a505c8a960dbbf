//! Telling what a file is, parsing it, and finding its parts in its text.

use std::path::Path;

use serde_json::json;
use sheaf_core::import::detect;
use sheaf_engine::Json;
use sheaf_files::data::{self, Cause, Notation};
use sheaf_files::spans;
use sheaf_tests::sheaf;

use crate::support::{arg, write};

#[test]
fn what_a_file_holds_counts_for_more_than_its_name() {
    let cases: [(&str, &[u8], &str); 17] = [
        ("party.md", b"specVersion: 0.4.0\ncharacters: []", "Export"),
        ("ann.json", b"{ id: ann, packs: [], characters: 3 }", "Character"),
        ("ann.md", b"specVersion: 0.1.0\npacks: []", "Character"),
        ("ann.png", b"{ \"packs\": [] } // mine", "Character"),
        ("", b"```json\n{ \"packs\": [] }\n```", "Character"),
        ("night.json", b"packs: []\nextensions: { app.sheaf: { table: {} } }", "Table"),
        ("wand.json", b"BM's wand\n\n```dicelist\nname: Wand\n```\n", "Note"),
        ("diary.MD", b"Nothing but prose.", "Note"),
        ("game.txt", b"{ \"manifest\": {} }", "Pack"),
        ("game.json", b"\x1f\x8b\x08\0\0\0", "Pack"),
        ("face", b"\x89PNG\r\n\x1a\n\0\0", "Picture"),
        ("face.jpg", b"damaged", "Picture"),
        ("rat.json", b"{ \"baseHitPoints\": 1 }", "Incompatible(OtherApp(\"D&D Beyond\"))"),
        ("ann.md", b"%PDF-1.4\n", "Incompatible(OtherType(\"pdf\"))"),
        ("ann.json", b"{\0}\0", "Incompatible(NotText)"),
        ("list.yaml", b"- milk", "Incompatible(NotACharacter)"),
        ("", b" \n", "Incompatible(Empty)"),
    ];
    for (name, bytes, expected) in cases {
        assert_eq!(format!("{:?}", detect(Path::new(name), bytes)), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn json_reads_the_same_with_and_without_comments() {
    let plain =
        r#"{"a": [18446744073709551615, -9223372036854775808, 0.1, 2.0, 1e21, 5e-324], "b": "\ud83c\udfb2\/\u0000"}"#;
    let expected: Json = serde_json::from_str(plain).unwrap();
    for text in [plain.to_string(), format!("/* ] */ {} // }}", plain.replace(']', ",]"))] {
        assert_eq!(data::parse(&text).unwrap(), (expected.clone(), Notation::Json));
    }
    assert_eq!(data::parse("{ a: 'b', c: +0x10 }").unwrap(), (json!({ "a": "b", "c": 16 }), Notation::Json));
    assert_eq!(data::parse("{ a: b c }").unwrap(), (json!({ "a": "b c" }), Notation::Yaml));
}

#[test]
fn the_commas_of_prose_are_not_counted_as_values() {
    let commas = ",".repeat(data::MAX_VALUES + 1);
    assert_eq!(data::parse(&format!("[\"{commas}\"]")).unwrap().0, json!([commas]));
    let values = format!("['\"', {}1]", "1,".repeat(data::MAX_VALUES));
    assert!(matches!(data::parse(&values), Err(Cause::TooManyValues)));
}

#[test]
fn a_syntax_error_has_the_parsers_own_position() {
    for (text, notation, line) in [
        ("// Mine\n{\n  \"a\": 1\n  \"b\": ?\n}", Notation::Json, 3..=4),
        ("a: 1\nat line 9: 2\nat line 9: 3\n", Notation::Yaml, 3..=3),
    ] {
        let Err(Cause::Syntax(error)) = data::parse(text) else { panic!("{text}") };
        assert!(error.notation == notation && line.contains(&error.position.unwrap().line), "{error}");
    }
}

#[test]
fn comments_are_only_what_the_parser_takes_for_them() {
    let found = |text: &'static str, notation| -> Vec<&str> {
        spans::comments(text, notation).into_iter().map(|range| &text[range]).collect()
    };
    let yaml = "# é\na: x#y # two\nb: | # three\n  # text\nc: '# text'\n";
    assert_eq!(found(yaml, Notation::Yaml), ["# é", "# two", "# three"]);
    assert_eq!(found("/* é */ { \"a\": \"//\\\"/*\" } // it's", Notation::Json), ["/* é */", "// it's"]);
}

#[test]
fn check_points_into_json_with_comments_and_under_wide_letters() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ann.json");
    let packs = r#"[{ "id": "sheaf-freeform", "version": "0.1.0" }]"#;
    write(
        &path,
        format!("// Mine: all\n{{ \"specVersion\": \"0.1.0\", \"packs\": {packs},\n\"id\": \"龍龍\", \"qty\": 1 }}"),
    );
    let printed = sheaf(&["check", arg(&path)], "").output;
    let wanted = "\n  3 | \"id\": \"龍龍\", \"qty\": 1 }\n    |               ^^^^^\n";
    assert!(printed.contains("ann.json:3:13: warning") && printed.contains(wanted), "{printed}");
}
