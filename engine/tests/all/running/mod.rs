//! Running actions.

mod additions;
mod loading;
mod owners;
mod parameters;
mod rolls;
mod steps;

use std::sync::Arc;

use sheaf_engine::model::PackRelease;
use sheaf_engine::{Context, Evaluation, Json, load_ruleset};
use sheaf_test_support::{Player, each, release};

/// [`Player::under`], for what only the engine's Rust interface gives.
fn evaluated(pack: &str, character: &str) -> Evaluation {
    let ruleset = load_ruleset([&PackRelease::from_json(&release("t", &[], pack)).unwrap()]).unwrap();
    let character = serde_json::from_value(Player::under(pack, character).character).unwrap();
    Evaluation::new(&ruleset, Arc::new(character), &Context::default()).unwrap()
}

/// A run that has to finish.
#[track_caller]
fn finished(player: &Player, action: &str, input: &str) -> Json {
    let run = player.act(action, input);
    assert_eq!(run["status"], "finished", "{run}");
    run
}

/// The outcome's data of a run that has to finish.
#[track_caller]
fn data(player: &Player, action: &str, input: &str) -> Json {
    finished(player, action, input)["outcome"]["data"].clone()
}

/// The error of a run that has to fail.
#[track_caller]
fn failure(player: &Player, action: &str, input: &str) -> Json {
    let run = player.act(action, input);
    assert_eq!(run["ok"], false, "{run}");
    run["errors"][0].clone()
}

fn changes(run: &Json) -> Json {
    each(&run["proposedChanges"], "change")
}

/// The `by` of each proposed change.
fn amounts(run: &Json) -> Json {
    each(&changes(run), "by")
}
