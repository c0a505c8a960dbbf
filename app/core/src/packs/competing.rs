//! Picks among competing effects that were saved under the IDs of the format's earlier versions.

use sheaf_engine::{Context, Evaluation, Id, Rules};

use super::PackRegistry;
use crate::store::CharacterFile;

/// Gives each pick the ID that its option has now. One that names no option is kept, since the option may come back.
pub(super) fn rekey(file: &mut CharacterFile, registry: &PackRegistry) {
    let mut picks = file.own.competing();
    // Only the IDs of choices' effects and of the rules' have changed.
    if picks.iter().all(|pick| pick.pack().is_some() && !pick.contains('/')) {
        return;
    }
    let Ok(game) = registry.game(&file.character.packs) else { return };
    let Ok(sheet) = Evaluation::new(&game.ruleset, file.character.clone(), &Context::default()) else { return };
    let options: Vec<Id> = sheet.competing().into_iter().flat_map(|group| group.options).map(|own| own.id).collect();
    for pick in picks.iter_mut().filter(|pick| !options.contains(pick)) {
        let offered = options.iter().find(|option| former_spellings(option).contains(pick));
        if let Some(now) = offered.cloned().or_else(|| with_its_pack(pick, sheet.rules())) {
            *pick = now;
        }
    }
    file.own.set_competing(&picks);
}

/// `rules/<choice>…` with the pack that declares the choice.
fn with_its_pack(pick: &Id, rules: &Rules) -> Option<Id> {
    let key = pick.strip_prefix("rules/")?.split(['/', '#']).next()?;
    let declares = |id: &Id| id.local() == key;
    let choice = rules.choices().iter().find(|own| declares(&own.id) || own.keys().any(|(slot, _)| declares(&slot)))?;
    Some(Id::qualify(&choice.pack, pick))
}

fn former_spellings(option: &Id) -> Vec<Id> {
    let Some((owner, effect)) = option.split_once('#') else { return Vec::new() };
    let mut owners = vec![owner.to_string()];
    if let Some((pack, choice)) = owner.split_once(":rules") {
        owners.push(format!("rules{choice}"));
        owners.push(format!("{pack}{choice}"));
    }
    // A choice's own effect didn't always name the pick that it is for.
    let without_pick = effect.rsplit('/').next().unwrap_or(effect);
    owners.iter().flat_map(|owner| [effect, without_pick].map(|effect| format!("{owner}#{effect}").into())).collect()
}
