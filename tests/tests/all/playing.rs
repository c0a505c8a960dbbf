//! Playing a sample character of a built-in game, for the tests of that game's rules.

use egui_kittest::kittest::NodeT;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, project};
use sheaf_tests::{Output, sheaf};

use crate::support::arg;
use crate::window::Window;

pub fn sample(name: &str) -> Player {
    Player::of_file(&project(&format!("assets/samples/{name}.yaml")))
}

/// Runs the command line on a copy of the character, which goes after the command's name.
pub fn command(player: &Player, name: &str, arguments: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("character.json");
    std::fs::write(&path, player.character.to_string()).unwrap();
    sheaf(&[&[name, arg(&path)], arguments].concat(), "")
}

/// Why `sheaf roll` refuses.
#[track_caller]
pub fn refused(player: &Player, arguments: &[&str]) -> String {
    let rolled = command(player, "roll", &[arguments, &["--json"]].concat());
    let reply: Json = rolled.output.parse().unwrap();
    reply["refused"].as_str().unwrap_or_else(|| panic!("{arguments:?} went through: {}", reply["outcome"])).into()
}

/// Whether a field is on the strip under the name.
pub fn strip_shows(player: &Player, field: &str) -> bool {
    let game = crate::games::game(player.character["packs"][0]["id"].as_str().unwrap());
    let character = sheaf_engine::Error::read(&player.character).unwrap();
    let sheet = crate::games::evaluate(&game, std::sync::Arc::new(character));
    let layout = sheaf_engine::layout::lay_out(&sheet, &game.extras, sheaf_engine::layout::View::Play);
    let is_it = |subject: &_| matches!(subject, sheaf_engine::layout::Subject::Field(id) if id.local() == field);
    layout.strip.iter().any(|tile| is_it(&tile.main.subject))
}

/// The local IDs of the follow-ups that are on offer.
pub fn offers(player: &Player) -> Vec<String> {
    let ids = each(&player.sheet()["offers"], "followUp");
    ids.as_array().unwrap().iter().map(|id| id.as_str().unwrap().rsplit(':').next().unwrap().into()).collect()
}

/// What a run proposes for one participant.
pub fn changes_for(run: &Json, participant: &str) -> Json {
    assert_eq!(run["status"], "finished", "{run}");
    let proposals = run["proposedChanges"].as_array().unwrap().iter();
    proposals
        .filter(|proposal| proposal["character"] == participant)
        .map(|proposal| proposal["change"].clone())
        .collect()
}

/// Part of a request, which answers an action's choices in order.
pub fn choosing(options: &[&str]) -> String {
    let answers: Vec<String> = options.iter().map(|option| format!("{{ option: '{option}' }}")).collect();
    format!("policy: {{ choices: pause }}, answers: [{}]", answers.join(", "))
}

/// What a member's line at the table says under its name. The first value is the one that always fits.
#[track_caller]
pub fn line_of(window: &Window, member: &str) -> Vec<String> {
    let line = window.control(&format!("Details of {member}")).accesskit_node().description().unwrap();
    line.split(" · ").map(String::from).collect()
}

/// Starts one of a member's actions from its line at the table.
#[track_caller]
pub fn start_for(window: &mut Window, member: &str, action: &str) {
    window.click(&format!("All rolls of {member}"));
    window.pick_by_typing(action);
}
