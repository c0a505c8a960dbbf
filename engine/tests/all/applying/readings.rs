//! Requests on which it is easy to depart from the format's text, each with the right answer.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{call, each, entries, or_skip, read, shared_newer};

/// The part of a reply that a reading is about.
fn looked_at(name: &str, reply: &Json) -> Json {
    match name {
        "additem-duplicate-pick" | "additem-template-twice" | "range-bare-v" | "range-prerelease" => {
            reply["ok"].clone()
        }
        "branch-each-all-skipped" => reply["outcome"]["data"].clone(),
        "create-offer-as-followup" => each(&reply["errors"], "code"),
        "extends-merges-reapply" => each(&reply["character"]["applied"], "state"),
        "offer-followup-other-pack" => reply["proposedChanges"][0]["change"]["followUp"].clone(),
        "standard-copies-of-applied" | "standard-order" => each(&reply["standardCopies"], "item"),
        "type-action-by-spec-id" => reply["status"].clone(),
        "type-action-id" => reply["actions"].clone(),
        _ => panic!("{name} is a new reading"),
    }
}

#[test]
fn every_reading_gets_the_right_answer() {
    let files = entries(&or_skip!(shared_newer("readings")));
    assert_eq!(files.len(), 12);
    let mut wrong = Vec::new();
    for file in files {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let reading = read(&file);
        let answer = looked_at(name, &call(&reading["request"]));
        if answer != reading["right"] {
            wrong.push(json!([name, answer]));
        }
    }
    assert_eq!(json!(wrong), json!([]));
}
