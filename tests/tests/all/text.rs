//! The app's Fluent messages and packs' ICU messages.

use std::path::Path;

use serde_json::json;
use sheaf_core::text::{Argument, format_message, shown_dice};
use sheaf_test_support::{entries, project, release};
use sheaf_tests::sheaf;

use crate::support::arg;

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
    entries(folder).iter().map(|path| read(path)).collect()
}

#[test]
fn every_message_that_the_code_asks_for_exists() {
    let code = (sources(&project("app/src")) + &sources(&project("app/core/src"))).replace("include_str!", "");
    let messages = sources(&project("locales/en"));
    let keys: Vec<&str> =
        code.split("tr!(").filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next()).collect();
    assert!(keys.len() > 100);
    let missing: Vec<_> = keys.into_iter().filter(|key| !messages.contains(&format!("\n{key} ="))).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn icu_messages_choose_and_count() {
    let format = |message: &str, language: &str, count: f64| {
        format_message(message, language, &|name| {
            if name == "n" { Argument::Number(count) } else { "{n}".to_string().into() }
        })
    };
    let dice = "{n, plural, =0 {no dice} one {# die} few {# kostki} other {# dice}}";
    assert_eq!([0.0, 1.0, 3.0].map(|count| format(dice, "en", count).unwrap()), ["no dice", "1 die", "3 dice"]);
    assert_eq!(format(dice, "pl", 3.0).unwrap(), "3 kostki");
    assert_eq!(format("{n, selectordinal, one {#st} two {#nd} other {#th}}", "en", 22.0).unwrap(), "22nd");
    assert_eq!(format("it''s '{'{name}'}'", "en", 0.0).unwrap(), "it's {{n}}");
    assert_eq!(format("{n, plural, one {open", "en", 1.0), None);
}

#[test]
fn pack_text_falls_back_to_the_language_then_the_default() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("t.json");
    let character = folder.path().join("me.json");
    let body = "
rules: { fields: { a: { type: integer, formula: 1 }, b: { type: integer, formula: 2 }, c: { type: integer, formula: 3 } } }
i18n:
  en: { fields.a.name: One, fields.b.name: Two, fields.c.name: Three }
  de: { fields.a.name: Eins, fields.b.name: Zwei }
  de-CH: { fields.a.name: Eis }";
    std::fs::write(&pack, release("t", &[], body).to_string()).unwrap();
    let file = json!({ "specVersion": "0.1.0", "id": "me", "packs": [{ "id": "t", "version": "0.1.0" }] });
    std::fs::write(&character, file.to_string()).unwrap();
    let shown = sheaf(&["--lang", "de-CH", "--pack", arg(&pack), "show", arg(&character)], "");
    assert!(shown.output.contains("Eis: 1\n  Zwei: 2\n  Three: 3"), "{shown:?}");
}

#[test]
fn a_lone_die_is_shown_without_keeping_one_and_never_as_another_die() {
    for (notation, shown) in [
        ("1d6kh1", "1d6"),
        ("1d20kl1+2d6kh1-1", "1d20+2d6kh1-1"),
        ("1d6!kh1", "1d6!kh1"),
        ("1d10kh10", "1d10kh10"),
        ("1d6kl12+1", "1d6kl12+1"),
    ] {
        assert_eq!(shown_dice(notation), shown);
    }
}

#[test]
fn decimals_have_the_separator_of_the_language() {
    use sheaf_core::text::{plain_number, set_language, tr};
    for (language, shown) in [("en", "−1234.5"), ("de", "−1234,5"), ("fr-FR", "−1234,5"), ("es-MX", "−1234.5")]
    {
        set_language(Some(language));
        assert_eq!(plain_number(-1234.5), shown);
    }
    set_language(Some("de"));
    assert!(tr!("not-enough", name = "Öl", have = 0.5, need = 2).contains("0,5"));
    let weight = format_message("{n} {n, number} {n, plural, other {#}}", "de", &|_| Argument::Number(1.5));
    assert_eq!(weight.as_deref(), Some("1,5 1,5 1,5"));
}
