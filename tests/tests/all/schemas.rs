//! What Sheaf writes fits the format's JSON Schemas.

use serde_json::json;
use sheaf_core::store::CharacterFile;
use sheaf_test_support::{Player, Schemas, entries, or_skip, project, read, shared};
use sheaf_tests::{call, sheaf};

use crate::support::arg;

#[test]
fn sheets_and_saved_files_validate() {
    let mut schemas = or_skip!(Schemas::load());
    let given = ["5e-tamsin", "fitd-ash"].map(|name| shared(&format!("characters/{name}.yaml")).unwrap());
    for path in given.into_iter().chain(entries(&project("assets/samples"))) {
        schemas.check_reply("computeSheet", &Player::of_file(&path).sheet());
        let folder = tempfile::tempdir().unwrap();
        for name in ["saved.json", "saved.yaml"] {
            let saved = folder.path().join(name);
            assert_eq!(sheaf(&["convert", arg(&path), arg(&saved)], "").status, std::process::ExitCode::SUCCESS);
            schemas.check("character.schema.json", &read(&saved));
        }
    }
}

#[test]
fn a_file_with_our_own_data_validates() {
    let mut schemas = or_skip!(Schemas::load());
    let mut file = CharacterFile::samples().remove(0);
    file.own.set_notes("Owes **Hutch** 3 coin");
    file.own.set_competing(&["t:ring#0".into()]);
    schemas.check("character.schema.json", &file.to_json());
}

#[test]
fn our_rulesets_validate() {
    let mut schemas = or_skip!(Schemas::load());
    for pack in
        entries(&project("packs")).iter().flat_map(|game| entries(game)).chain([project("tests/fixtures/lantern")])
    {
        let reply = call(&json!({ "call": "loadRuleset", "packs": [pack] }));
        assert_eq!(reply["ok"], true, "{reply}");
        schemas.check_reply("loadRuleset", &reply);
    }
}
