//! New character files, blank or random.

use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::model::{Change, Character, CreationStart};
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{Context, Evaluation, Id, Literal, Map};

use super::Built;
use super::replay::{Ending, Replay};
use super::script::Fill;
use crate::document::{RandomDice, stock};
use crate::store::{CharacterFile, Game, OwnData, Progress};
use crate::text::{Wording, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Random,
    Guided,
    Manual,
}

/// A stat block is filed as an NPC, without starter cards. A game without rules has nothing to create.
fn blank(game: &Game, start: Option<&CreationStart>, id: String) -> CharacterFile {
    let (mut character, mut own) = (Character::blank(id, game.pins()), OwnData::default());
    character.creating = (!game.ruleset.fields.is_empty() || !game.ruleset.creation.is_empty()).then_some(true);
    if start.zip(game.extras.stat_blocks.as_ref()).is_none_or(|(start, blocks)| start.id != blocks.start) {
        own.set_cards(&game.starter_cards());
    } else {
        own.set_folder(&tr!("folder-npcs"));
    }
    game.editions.iter().for_each(|(pack, edition)| own.note_edition(pack, *edition));
    CharacterFile { character: Arc::new(character), own }
}

fn begin(start: &CreationStart, params: &Map<Literal>, seed: u64) -> Progress {
    let fixed = start.params.clone().into_iter().chain(params.clone()).collect();
    Progress::new(ActionRef::new(start.action.clone()), fixed, seed)
}

/// A finished character, one whose wizard is at its first step, or with no start to run a blank one.
pub(in crate::document) fn new_file(
    game: &Game,
    start: Option<&CreationStart>,
    params: &Map<Literal>,
    mode: Mode,
) -> Result<CharacterFile, String> {
    let mut file = blank(game, start, RandomDice::unpredictable().uuid());
    match (mode, start) {
        // Seeds are few enough that two characters might share one, and with it their ID.
        (Mode::Random, Some(start)) => {
            file = random_character(game, start, params, RandomDice::new_seed())?.with_new_id()
        }
        (Mode::Guided, Some(start)) => file.own.set_progress(Some(&begin(start, params, RandomDice::new_seed()))),
        _ => {}
    }
    Ok(file)
}

/// The parameter that asks for what the name field holds, such as `alias` for `identity.alias`.
pub(super) fn name_param(game: &Game, sheet: &Evaluation, action: &ActionRef) -> Option<Id> {
    let name = game.extras.name_field.as_ref()?.local().rsplit('.').next()?;
    Some(sheet.action(action)?.definition.params.get_key_value(name)?.0.clone())
}

/// What to call a character that was made from a stat block.
pub(super) fn stat_block_name(game: &Game, sheet: &Evaluation) -> Option<String> {
    let of = &game.extras.stat_blocks.as_ref()?.content_type;
    let is_block = |item: &Id| sheet.rules().content.get(item).is_some_and(|item| item.content_type == *of);
    sheet.character().entries().find(|entry| is_block(&entry.item)).map(|entry| Wording::new(sheet).entry(&entry.id))
}

/// Runs a start by itself. The same start, parameters and seed give the same file.
///
/// If the rules leave something missing, the character is still `creating`.
pub fn random_character(
    game: &Game,
    start: &CreationStart,
    params: &Map<Literal>,
    seed: u64,
) -> Result<CharacterFile, String> {
    let progress = begin(start, params, seed);
    let mut luck = RandomDice::keyed(seed, &serde_json::json!((start.qualified_id(), &progress.fixed)).to_string());
    let mut file = blank(game, Some(start), luck.uuid());
    let name = luck.one_of(&game.extras.names).cloned();
    let bare =
        Evaluation::new(&game.ruleset, file.character.clone(), &Context::default()).map_err(|_| tr!("error-other"))?;
    let bare = Built::new(Rc::new(bare));
    let stocked = stock::stocked(game, &bare.sheet);
    let (replay, words) = (Replay::new(&stocked, &progress, Fill::Everything, luck), Wording::new(&stocked));
    match &replay.ending {
        Ending::Finished(_) => {}
        Ending::Failed(error) => return Err(words.error(error)),
        Ending::Waiting => return Err(tr!("wizard-stuck")),
    }
    let mut built =
        bare.then(&stock::keeping_used(game, &bare.sheet, &replay.so_far)).map_err(|error| words.error(&error))?;
    let name = stat_block_name(game, &built.sheet).or(name).unwrap_or_default();
    match &game.extras.name_field {
        Some(field)
            if built.sheet.character().values.get(field).is_none_or(|own| own.as_text() == Some(""))
                && !name.is_empty() =>
        {
            built = built.then(&[Change::Set { field: field.clone(), value: name.as_str().into() }]).unwrap_or(built);
        }
        Some(_) => {}
        None => file.own.set_name(&name),
    }
    file.character = built.then(&[Change::FinishCreation]).unwrap_or(built).sheet.character().clone();
    Ok(file)
}
