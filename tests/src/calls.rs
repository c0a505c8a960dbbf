//! Cases for the engine's calls, made through `sheaf call`.

use std::path::Path;

use serde_json::json;
use sheaf::store::Shelf;
use sheaf_engine::Json;

use crate::compare::{Comparison, code, members};
use crate::{Case, Verdict, call, read};

pub fn run(folder: &Path) -> Case {
    let mut reply = None;
    let verdict = judge(folder, &mut reply).unwrap_or_else(Verdict::Failed);
    Case { name: folder.display().to_string(), verdict, reply }
}

fn judge(folder: &Path, made: &mut Option<(String, Json)>) -> Result<Verdict, String> {
    let [case, character, changes, dice, expected] =
        ["case", "character", "changes", "dice", "expected"].map(|name| read(&folder.join(format!("{name}.yaml"))));
    let (case, character, changes, dice, expected) = (case?, character?, changes?, dice?, expected?);
    let known = [
        "description",
        "specVersion",
        "call",
        "packs",
        "input",
        "answers",
        "from",
        "to",
        "previous",
        "next",
        "dependencies",
    ];
    if let Some(key) = case.as_object().and_then(|keys| keys.keys().find(|key| !known.contains(&key.as_str()))) {
        return Err(format!("unknown key `{key}` in case.yaml"));
    }
    let name = case["call"].as_str().unwrap_or("computeSheet");
    if !["loadRuleset", "computeSheet", "listOptions", "applyChanges"].contains(&name) {
        return Ok(Verdict::Skipped(format!("Sheaf has no {name}")));
    }
    let packs: Vec<Json> = members(&case["packs"]).iter().map(|pack| source(folder, pack)).collect();
    // A case for an official pack that isn't on disk runs against Sheaf's own edition of it.
    let is_built_in = |pack: &Json| pack.as_str().is_some_and(|name| !Path::new(name).exists());
    let independent = packs.is_empty() || packs.iter().any(is_built_in);
    let mut request = json!({ "call": name });
    let packs = if packs.is_empty() { Json::Null } else { packs.into() };
    let given = [
        ("packs", packs),
        ("character", character),
        ("changes", changes.get("changes").cloned().unwrap_or(changes)),
        ("faces", dice),
    ];
    let input = case["input"].as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value.clone()));
    given.into_iter().chain(input).filter(|(_, value)| !value.is_null()).for_each(|(key, value)| request[key] = value);
    // Some cases name an unknown item on purpose.
    let expects_unknown = members(&expected["errors"]).iter().any(|error| code(error) == "unknown-id");
    if let Some(missing) = (independent && !expects_unknown).then(|| missing_content(&request)).flatten() {
        return Ok(Verdict::Skipped(format!("the built-in pack has no {missing}")));
    }
    let reply = call(&request);
    *made = Some((name.into(), reply.clone()));
    Comparison { independent }.reply(name, &expected, &reply).map(|()| Verdict::Passed)
}

/// A release, a folder, or for a folder that isn't there the ID that its path implies.
fn source(folder: &Path, pack: &Json) -> Json {
    let Some(path) = pack["path"].as_str() else { return pack["inline"].clone() };
    let folder = folder.join(path);
    if folder.exists() {
        folder.display().to_string()
    } else {
        path.rsplit("packs/").next().unwrap_or(path).replace('/', "-")
    }
    .into()
}

/// An ID in the request that the character's built-in packs lack.
fn missing_content(request: &Json) -> Option<String> {
    let character = sheaf_engine::Error::read::<sheaf_engine::model::Character>(&request["character"]).ok()?;
    let Ok(game) = Shelf::new(Vec::new()).game(&character.packs) else { return Some("such game".into()) };
    let text = request.to_string();
    let named = text.split('"').filter(|word| {
        character.packs.iter().any(|pin| word.strip_prefix(&*pin.id).is_some_and(|rest| rest.starts_with(':')))
    });
    let mut ids = named.filter_map(|word| word.split(['/', '#']).next());
    ids.find(|id| game.ruleset.resolve_name(&"".into(), id).is_none() && !game.ruleset.situational.contains_key(*id))
        .map(String::from)
}
