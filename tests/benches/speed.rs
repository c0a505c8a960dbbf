//! How long the work behind a click takes. Run with `cargo bench -p sheaf-tests`.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::path::Path;

use divan::Bencher;
use sheaf::document::building::random_character;
use sheaf::document::tables::{Newcomers, Ordering, TableCommand};
use sheaf::document::{Document, Workspace};
use sheaf::store::{Game, Home, Library, Shelf};
use sheaf_engine::model::{Character, Entry};
use sheaf_engine::{Context, Map, list_options};

fn main() {
    divan::main();
}

fn wizard() -> Document {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/samples/ilsabet-quill.yaml");
    Document::open(&path, &Shelf::new(Vec::new())).unwrap()
}

/// From the character file, as `listOptions` is called: the sheet is worked out each time.
#[divan::bench]
fn list_319_options_with_eligibility(bencher: Bencher) {
    let wizard = wizard();
    let mut bard = Character::clone(&wizard.file().character);
    bard.features.push(Entry::new("bard".into(), "5e-srd-5.1:classes.bard".into()));
    bard.entry_mut("bard").unwrap().state.insert("level".into(), 14.into());
    let (rules, context) = (&wizard.game().ruleset, Context::default());
    let choices = sheaf_engine::compute_sheet(rules, &bard, &context).choices;
    let secrets = &choices.iter().find(|choice| choice.id == "secrets-10").unwrap().path;
    let options = list_options(rules, &bard, secrets, &context).unwrap().options;
    assert!(
        options.len() == 319
            && options.iter().any(|option| option.eligible)
            && options.iter().any(|option| !option.eligible)
    );
    bencher.bench_local(|| list_options(rules, &bard, secrets, &context));
}

#[divan::bench]
fn compute_a_level_5_wizard(bencher: Bencher) {
    let wizard = wizard();
    bencher.bench_local(|| {
        sheaf_engine::compute_sheet(&wizard.game().ruleset, &wizard.file().character, &Context::default())
    });
}

/// One whole run of the wizard, which is also the most that an answer replays.
#[divan::bench]
fn make_a_random_5e_character(bencher: Bencher) {
    let (wizard, mut seeds) = (wizard(), 0..);
    let start = wizard.game().ruleset.creation.iter().find(|start| start.id == "random").unwrap();
    bencher.bench_local(|| random_character(wizard.game(), start, &Map::default(), seeds.next().unwrap()));
}

#[divan::bench(sample_count = 20)]
fn load_the_5e_pack(bencher: Bencher) {
    bencher.bench_local(|| Game::load(&[Shelf::new(Vec::new()).find("5e-srd-5.1", "*").unwrap()]));
}

/// The CPU's part of a frame: laying out and tessellating, in a 1440 × 900 window.
fn frames(bencher: Bencher, workspace: Workspace) {
    let (ctx, mut app) = (egui::Context::default(), sheaf::ui::App::new(workspace, Box::new(sheaf::ui::NativeDialogs)));
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1440.0, 900.0))),
        ..Default::default()
    };
    let mut frame = || {
        let mut output = ctx.run_ui(input.clone(), |ui| app.show(ui));
        output.textures_delta.clear();
        ctx.tessellate(output.shapes, 1.0).len()
    };
    assert!((0..5).map(|_| frame()).max() > Some(0));
    bencher.bench_local(frame);
}

#[divan::bench]
fn draw_a_table_of_100_npcs(bencher: Bencher) {
    let folder = tempfile::tempdir().unwrap();
    let mut workspace = Workspace::new(Home::at(folder.path()), Shelf::new(Vec::new()), Some("en".into()));
    workspace.perform(TableCommand::New.into());
    for monster in ["goblin", "wolf", "bugbear", "ogre"] {
        workspace.perform(
            TableCommand::AddNpcs(25, Newcomers::StatBlock(format!("5e-srd-5.1:monsters.{monster}").into())).into(),
        );
    }
    workspace.perform(TableCommand::Order(Ordering::Everyone).into());
    workspace.save_pending();
    assert_eq!(workspace.seated().count(), 100);
    frames(bencher, workspace);
}

/// Everything that starting does, up to the first character's sheet. Without its index, a library is read whole.
#[divan::bench(args = [true, false], sample_count = 10)]
fn start_with_2000_characters_indexed(bencher: Bencher, is_indexed: bool) {
    let folder = tempfile::tempdir().unwrap();
    let (home, wizard) = (Home::at(folder.path()), wizard());
    (0..2000).for_each(|_| drop(Library::of(&home).add(&wizard.file().clone().with_new_id()).unwrap()));
    let start = || Workspace::new(home.clone(), Shelf::new(Vec::new()), Some("en".into()));
    assert_eq!(start().listed().len(), 2000);
    let forget = || (!is_indexed).then(|| std::fs::remove_file(folder.path().join("index.json")).unwrap());
    bencher.with_inputs(forget).bench_local_values(|_| start());
}
