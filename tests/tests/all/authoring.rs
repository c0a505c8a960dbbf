//! `sheaf init`, `check` and `build`.

use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::schema::{Document, outline};
use sheaf_test_support::{Schemas, entries, or_skip, project, read, shared, yaml};
use sheaf_tests::sheaf;

use crate::support::{arg, edit, starter, write};

/// Each as `severity file:line:column message hint`.
fn problems(paths: &[&Path], root: &Path) -> Vec<String> {
    let arguments: Vec<&str> = ["check", "--json"].into_iter().chain(paths.iter().map(|path| arg(path))).collect();
    let checked = sheaf(&arguments, "");
    let text = |json: &Json| json.as_str().unwrap_or_default().to_string();
    let reply = yaml(&checked.output);
    assert_eq!(checked.status == ExitCode::SUCCESS, reply["ok"] == true);
    let line = |own: &Json| {
        let file = Path::new(own["file"].as_str().unwrap())
            .strip_prefix(root)
            .unwrap()
            .display()
            .to_string()
            .replace('\\', "/");
        format!(
            "{} {file}:{}:{} {} {}",
            text(&own["severity"]),
            own["line"],
            own["column"],
            text(&own["message"]),
            text(&own["hint"])
        )
        .trim()
        .into()
    };
    reply["problems"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn every_built_in_pack_passes_without_a_warning_and_builds_a_valid_release() {
    let packs: Vec<_> = entries(&project("packs")).iter().flat_map(|game| entries(game)).collect();
    assert_eq!(packs.len(), 7);
    assert_eq!(problems(&packs.iter().map(|pack| pack.as_path()).collect::<Vec<_>>(), &project("packs")), [""; 0]);
    let mut schemas = or_skip!(Schemas::load());
    for pack in packs {
        let id = read(&pack.join("pack.yaml"))["id"].clone();
        schemas.check("pack-release.schema.json", &yaml(&sheaf(&["build", id.as_str().unwrap()], "").output));
    }
}

/// The table is `tests/fixtures/mistakes.yaml`.
#[test]
fn each_typical_mistake_gets_its_message_and_place() {
    let mistakes = read(&project("tests/fixtures/mistakes.yaml"));
    let mut wrong = Vec::new();
    for (name, mistake) in mistakes.as_object().unwrap() {
        let folder = tempfile::tempdir().unwrap();
        let pack = starter(folder.path());
        for change in mistake["edits"].as_array().unwrap() {
            let [file, from, to] = [0, 1, 2].map(|at| change[at].as_str().unwrap());
            edit(&pack.join(file), from, to);
        }
        let found = json!(problems(&[&pack], &pack));
        if found != mistake["says"] {
            wrong.push(format!("{name}: {found}"));
        }
    }
    assert!(wrong.is_empty() && mistakes.as_object().unwrap().len() > 25, "{}", wrong.join("\n"));
}

#[test]
fn check_prints_the_line_and_points_at_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    let pack = starter(folder.path());
    edit(&pack.join("rules/core.yaml"), "4 + traits.grit", "4 + traits.gritt");
    let printed = sheaf(&["check", arg(&pack)], "").output;
    let wanted = "core.yaml:10:18: error: No field named `traits.gritt`.
  10 |     formula: 4 + traits.gritt
     |                  ^^^^^^^^^^^^
  Did you mean `traits.grit`?

1 error, 0 warnings
";
    assert!(printed.ends_with(wanted), "{printed}");
    assert_eq!(sheaf(&["build", arg(&pack)], "").status, ExitCode::FAILURE);
}

#[test]
fn check_takes_characters_and_notes() {
    let folder = tempfile::tempdir().unwrap();
    let character = folder.path().join("me.yaml");
    let note = folder.path().join("wand.md");
    write(
        &character,
        "specVersion: 0.1.0\nid: me\npacks: [{ id: fate-core, version: 0.1.0 }]\nfeatures:\n  - { id: a, item: fate-core:stunts.none }\n",
    );
    write(&note, "# Wand\n\n```dicelist\nname: Wand\nrolls:\n  - { name: Zap, dice: 1d6 + }\n```\n");
    let found = problems(&[&character, &note], folder.path());
    assert!(found[0].starts_with("error me.yaml:5:"), "{found:#?}");
    assert!(found.last().unwrap().starts_with("error wand.md:6:1 Wand: "), "{found:#?}");
}

#[test]
fn the_formats_three_faulty_test_packs_are_objected_to() {
    let has_bad_shape = |pack: &&std::path::PathBuf| {
        problems(&[pack], pack)
            .iter()
            .any(|problem| problem.contains("is not a valid name") || problem.contains("`result` is missing"))
    };
    assert_eq!(entries(&or_skip!(shared("packs"))).iter().filter(has_bad_shape).count(), 3);
}

/// Every way to delete one key, misspell it, or give it a value of another kind.
fn mutations(json: &Json, at: String, found: &mut Vec<(String, Option<Json>)>) {
    let children: Vec<(String, &Json)> = match json {
        Json::Object(entries) => entries.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Json::Array(members) => {
            members.iter().enumerate().take(2).map(|(at, member)| (at.to_string(), member)).collect()
        }
        _ => return,
    };
    for (key, value) in children {
        let at = format!("{at}/{key}");
        found.extend(
            [None, Some(json!("Not a name")), Some(json!({ "odd": 1 })), Some(json!([[]]))]
                .map(|value| (at.clone(), value)),
        );
        mutations(value, at, found);
    }
}

#[test]
fn what_the_schemas_refuse_the_outline_refuses() {
    let mut schemas = or_skip!(Schemas::load());
    let folders = ["assets/new-pack", "tests/fixtures/lantern", "packs/mothership/1e"];
    let mut refused = 0;
    let mut missed = Vec::new();
    for file in folders.iter().flat_map(|folder| entries(&project(folder).join("rules"))) {
        let rules = read(&file);
        let mut all = Vec::new();
        mutations(&rules, String::new(), &mut all);
        for (at, value) in all {
            let mut changed = rules.clone();
            let (parent, key) = at.rsplit_once('/').unwrap();
            match value {
                Some(value) => *changed.pointer_mut(&at).unwrap() = value,
                None => {
                    changed.pointer_mut(parent).unwrap().as_object_mut().map(|entries| entries.shift_remove(key));
                }
            }
            if !schemas.accepts("rules.schema.json", &changed) {
                refused += 1;
                missed.extend(
                    outline(Document::Rules, &changed)
                        .faults
                        .is_empty()
                        .then(|| format!("{at} = {:?}", changed.pointer(&at))),
                );
            }
        }
    }
    assert!(refused > 3000 && missed.is_empty(), "{refused} {missed:#?}");
}

#[test]
fn the_tutorial_leads_to_a_clean_playable_pack() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("my-game");
    let release = folder.path().join("my-game.json");
    let character = folder.path().join("me.json");
    assert_eq!(sheaf(&["init", arg(&pack)], "").status, ExitCode::SUCCESS);
    assert_eq!(problems(&[&pack], &pack), [""; 0]);
    assert!(sheaf(&["init", arg(&pack)], "").messages.contains("has files in it already"));
    let tutorial = std::fs::read_to_string(project("docs/tutorial.md")).unwrap().replace("\r\n", "\n");
    for block in tutorial.split("```yaml\n# ").skip(1) {
        let (file, text) = block.split("```").next().unwrap().split_once('\n').unwrap();
        write(&pack.join(file), std::fs::read_to_string(pack.join(file)).unwrap_or_default() + text);
        assert_eq!(sheaf(&["build", arg(&pack)], "").status, ExitCode::SUCCESS, "after {block}");
    }
    assert_eq!(problems(&[&pack], &pack), [""; 0]);
    sheaf(&["build", arg(&pack), "-o", arg(&release)], "");
    let with_it = |arguments: &[&str]| sheaf(&[&["--pack", arg(&release)], arguments].concat(), "");
    with_it(&["new", "my-game", "--start", "veteran", "-o", arg(&character)]);
    let nerve = read(&character)["values"]["my-game:nerve.score"].as_i64().unwrap();
    assert!(with_it(&["roll", arg(&character), "Hold fast", "--faces", "1", "--save"]).output.contains("Fear 0 → 1"));
    assert!(
        nerve >= 12
            && with_it(&["show", arg(&character)]).output.contains(&format!("Nerve: {nerve} (+{})", (nerve - 10) / 2))
    );
    assert!(read(&character)["extensions"]["app.sheaf"]["name"].is_string(), "the extras went beside the release");
    or_skip!(Schemas::load()).check("pack-release.schema.json", &read(&release));
}

#[test]
fn missing_text_only_warns_build_and_an_earlier_release_is_held_to() {
    let folder = tempfile::tempdir().unwrap();
    let pack = starter(folder.path());
    let first = folder.path().join("first.json");
    edit(&pack.join("i18n/en.yaml"), "fields.luck.name: Luck", "");
    let built = sheaf(&["build", arg(&pack), "-o", arg(&first)], "");
    assert!(
        built.status == ExitCode::SUCCESS && built.messages.contains("warning: No text for `fields.luck.name`"),
        "{built:?}"
    );
    std::fs::remove_file(pack.join("content/gear/charm.yaml")).unwrap();
    edit(&pack.join("pack.yaml"), "version: 0.1.0", "version: 0.2.0");
    let again = || sheaf(&["build", arg(&pack), "--previous", arg(&first)], "");
    assert!(again().messages.contains("upgrades/0.1.0-to-0.2.0.yaml"));
    write(
        &pack.join("upgrades/0.1.0-to-0.2.0.yaml"),
        "{ pack: my-game, from: 0.1.0, to: 0.2.0, steps: [{ op: removeContent, id: gear.charm }] }",
    );
    assert_eq!(yaml(&again().output)["upgrades"][0]["steps"][0]["op"], "removeContent");
}

#[cfg(unix)]
#[test]
fn a_pack_reads_nothing_outside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let pack = starter(folder.path());
    let secret = folder.path().join("secret.yaml");
    write(&secret, "password: hunter2");
    std::os::unix::fs::symlink(&secret, pack.join("i18n/de.yaml")).unwrap();
    let built = sheaf(&["build", arg(&pack)], "");
    assert!(built.messages.contains("leads out of the pack’s folder") && built.output.is_empty(), "{built:?}");
}
