//! Exports and the integrity of releases.

use serde_json::json;
use sheaf_engine::export::{Embed, Export, ExportOptions, Integrity, create_export, read_export, release_integrity};
use sheaf_engine::{Error, Json, SPEC_VERSION};
use sheaf_test_support::{read, release, shared, yaml};

fn character(id: &str, pins: &[(&str, &str)]) -> Json {
    let pins: Vec<Json> = pins.iter().map(|(id, version)| json!({ "id": id, "version": version })).collect();
    json!({ "specVersion": "0.3.0", "id": id, "packs": pins, "extensions": { "com.example.vtt": { "size": 2 } } })
}

fn at_version(id: &str, version: &str) -> Json {
    let mut release = release(id, &[], "{}");
    release["manifest"]["version"] = version.into();
    release
}

fn reference(release: &Json) -> Json {
    let manifest = &release["manifest"];
    json!({ "id": manifest["id"], "version": manifest["version"], "integrity": release_integrity(release) })
}

fn export_of(packs: Json) -> Json {
    json!({ "specVersion": "0.4.0", "characters": [character("vex", &[("core", "0.1.0")])], "packs": packs })
}

fn places(errors: Vec<Error>) -> Vec<String> {
    errors.iter().map(|error| format!("{} at {}", error.code, error.path.as_deref().unwrap_or_default())).collect()
}

/// The expected hashes are of canonical texts that were written out by hand and hashed with another program.
#[test]
fn integrity_is_the_hash_of_canonical_json() {
    let hash = |text: &str| release_integrity(&text.parse().unwrap()).to_string();
    assert_eq!(hash("{ }"), "sha256-RBNvo1WzZ4oRRq0W9+hknpT7T8If536DEMBg9hyq/4o=");
    assert_eq!(
        hash(r#"{ "rules": {}, "manifest": { "version": "0.1.0", "id": "t" }, "content": [] }"#),
        "sha256-h+vwElKD096TBUowpWcJMfSo8JGMP96r37a9LdZXvso="
    );
    // Numbers are written as JavaScript writes them, and keys sort by their UTF-16 units.
    assert_eq!(
        hash(
            r#"{"\ufb01":2,"\ud83d\ude00":1,"t":"\u00e9\u000a\u001F\/","n":[2.0,5e-1,1E21,0.0000001,-0.0,9007199254740993]}"#
        ),
        "sha256-ojG1ySb/38HqLK079pCPrM0oKWDmu1n9umI+C9MXyFE="
    );
    assert_ne!(hash("[1, 2]"), hash("[2, 1]"));
}

#[test]
fn an_integrity_is_read_only_as_the_format_writes_it() {
    let hash = "RBNvo1WzZ4oRRq0W9+hknpT7T8If536DEMBg9hyq/4o=";
    assert!(Integrity::try_from(format!("sha256-{hash}")).is_ok());
    for wrong in
        [hash.into(), format!("sha512-{hash}"), format!("sha256-A{hash}"), format!("sha256-{hash}").replace('+', "-")]
    {
        assert!(Integrity::try_from(wrong.clone()).is_err(), "{wrong}");
    }
}

#[test]
fn an_export_lists_each_pinned_version_once_with_its_integrity() {
    let characters = [
        character("vex", &[("core", "0.1.0"), ("extra", "0.1.0")]),
        character("crew", &[("core", "0.2.0"), ("extra", "0.1.0")]),
    ];
    let releases = [("unpinned", "0.1.0"), ("core", "0.2.0"), ("extra", "0.1.0"), ("core", "0.1.0")]
        .map(|(id, version)| at_version(id, version));
    let export = create_export(&characters, &releases, &ExportOptions::default()).unwrap();
    let packs = [reference(&releases[3]), reference(&releases[2]), reference(&releases[1])];
    assert_eq!(json!(export), json!({ "specVersion": SPEC_VERSION, "characters": characters, "packs": packs }));
    assert_eq!(Export::from_json(&json!(export)).unwrap(), export);
}

#[test]
fn an_export_embeds_the_packs_that_are_asked_for_and_gives_the_others_their_urls() {
    let characters = [character("vex", &[("core", "0.1.0"), ("extra", "0.1.0")])];
    let releases = [at_version("core", "0.1.0"), at_version("extra", "0.1.0")];
    let embedded = |release: &Json| json!({ "release": release, "integrity": release_integrity(release) });
    let packs = |embed| {
        let urls =
            serde_json::from_value(yaml("{ core: 'urn:any', 'core@0.1.0': 'urn:this', extra: 'urn:extra' }")).unwrap();
        json!(create_export(&characters, &releases, &ExportOptions { embed, urls }).unwrap().packs)
    };
    assert_eq!(packs(Embed::Every(true)), json!([embedded(&releases[0]), embedded(&releases[1])]));
    let mut core = reference(&releases[0]);
    core["url"] = "urn:this".into();
    assert_eq!(packs(Embed::Only(vec!["extra".into()])), json!([core, embedded(&releases[1])]));
    assert_eq!(packs(Embed::Every(false))[1]["url"], "urn:extra");
}

#[test]
fn an_export_needs_characters_with_different_ids_and_their_releases() {
    let vex = character("vex", &[("core", "0.1.0")]);
    let refusal = |characters: &[Json], version| {
        places(create_export(characters, &[at_version("core", version)], &ExportOptions::default()).unwrap_err())
    };
    assert_eq!(refusal(&[], "0.1.0"), ["invalid-shape at /characters"]);
    assert_eq!(refusal(&[vex.clone(), vex.clone()], "0.1.0"), ["duplicate-id at /characters/1/id"]);
    assert_eq!(refusal(&[vex], "0.2.0"), ["unknown-reference at /releases"]);
}

#[test]
fn integrity_decides_whether_the_own_copy_or_the_embedded_one_is_used() {
    let theirs = at_version("core", "0.1.0");
    let mut ours = theirs.clone();
    ours["manifest"]["homepage"] = "urn:ours".into();
    let own = [at_version("core", "0.2.0"), ours.clone()];
    let used = |pack: Json| read_export(&export_of(json!([pack])), &own).unwrap().releases;
    assert_eq!(used(json!({ "id": "core", "version": "0.1.0" })), own[1..]);
    assert_eq!(used(reference(&ours)), own[1..]);
    assert_eq!(used(json!({ "release": theirs })), own[1..]);
    assert_eq!(used(json!({ "release": theirs, "integrity": release_integrity(&theirs) })), [theirs]);
}

#[test]
fn a_pack_that_cannot_be_had_is_missing() {
    let theirs = at_version("core", "0.1.0");
    let mut other = theirs.clone();
    other["manifest"]["license"] = "CC0-1.0".into();
    let mut linked = reference(&theirs);
    linked["url"] = "urn:core".into();
    let read = read_export(&export_of(json!([linked])), std::slice::from_ref(&other)).unwrap();
    assert_eq!(
        json!(read),
        json!({ "characters": export_of(json!([]))["characters"], "releases": [], "missing": [linked] })
    );

    let altered = json!([{ "release": other, "integrity": release_integrity(&theirs) }]);
    let read = read_export(&export_of(altered), &[]).unwrap();
    assert_eq!((read.releases.len(), json!(read.missing)), (0, json!([reference(&theirs)])));
}

#[test]
fn a_faulty_export_is_refused_at_its_place() {
    let core = json!({ "id": "core", "version": "0.1.0" });
    for (packs, place) in [
        (json!([]), "unknown-reference at /packs"),
        (json!([core, { "release": at_version("core", "0.1.0") }]), "duplicate-id at /packs/1"),
        (json!([{ "id": "core" }]), "invalid-shape at /packs/0"),
        (json!([{ "id": "core", "version": "0.1.0", "release": {} }]), "invalid-shape at /packs/0"),
        (json!([{ "release": {} }]), "invalid-shape at /packs/0/release/manifest"),
        (json!([{ "id": "core", "version": "0.1.0", "integrity": "md5-1" }]), "invalid-shape at /packs/0/integrity"),
    ] {
        assert_eq!(places(read_export(&export_of(packs), &[]).unwrap_err()), [place]);
    }
}

#[test]
fn the_formats_example_is_read() {
    let Some(path) = shared("../ocf-0.4/exports/mork-borg-grub.yaml") else { return };
    let file = read(&path);
    let read = read_export(&file, &[]).unwrap();
    assert_eq!(json!(read), json!({ "characters": file["characters"], "releases": [], "missing": file["packs"] }));
}
