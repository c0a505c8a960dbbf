//! Cases for the engine's calls.

use std::path::Path;

use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::call::Host;

use crate::cases::{Case, Verdict, read};
use crate::compare::{Comparison, code, members, only, without};
use crate::host::{Folders, call};

pub fn run(folder: &Path) -> Case {
    let mut reply = None;
    let verdict = judge(folder, &mut reply).unwrap_or_else(Verdict::Failed);
    Case { name: folder.display().to_string(), verdict, reply }
}

fn judge(folder: &Path, made: &mut Option<(String, Json)>) -> Result<Verdict, String> {
    let [case, character, changes, dice, expected] =
        ["case", "character", "changes", "dice", "expected"].map(|name| read(&folder.join(format!("{name}.yaml"))));
    let case = case?;
    let character = character?;
    let changes = changes?;
    let dice = dice?;
    let expected = expected?;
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
    if ["upgrade", "checkRelease"].contains(&name) {
        let mut request = json!({ "call": name });
        let sources = |list| members(list).iter().map(|pack| source(folder, pack)).collect::<Json>();
        if name == "upgrade" {
            request["from"] = sources(&case["from"]);
            request["to"] = sources(&case["to"]);
            request["character"] = character;
        } else {
            for side in ["previous", "next"] {
                request[side] = source(folder, &case[side]);
                request["dependencies"][side] = sources(&case["dependencies"][side]);
            }
        }
        let reply = &made.insert((name.into(), call(&request))).1;
        return Comparison { independent: false }.reply(name, &expected, reply).map(|()| Verdict::Passed);
    }
    let packs: Vec<Json> = members(&case["packs"]).iter().map(|pack| source(folder, pack)).collect();
    // A case for an official pack that isn't on disk runs against Sheaf's own edition of it.
    let is_built_in = |pack: &Json| pack.as_str().is_some_and(|name| !Path::new(name).exists());
    let independent = packs.is_empty() || packs.iter().any(is_built_in);
    let name = if name == "continueAction" { "startAction" } else { name };
    let mut request = json!({ "call": name });
    // A list of faces for each pause, or one flat list for the dice function.
    let (answers, dice) = match dice[0].is_array() {
        true => (members(&dice).iter().map(|faces| json!({ "faces": faces })).collect(), Json::Null),
        false => (members(&case["answers"]).to_vec(), dice),
    };
    let packs = if packs.is_empty() { Json::Null } else { packs.into() };
    let given = [
        ("packs", packs),
        ("character", character),
        ("changes", changes.get("changes").cloned().unwrap_or(changes)),
        ("faces", dice),
    ];
    let input = case["input"].as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value.clone()));
    for (key, value) in given.into_iter().chain(input).filter(|(_, value)| !value.is_null()) {
        request[key] = value;
    }
    // Some cases name an unknown item on purpose.
    let expects_unknown = members(&expected["errors"]).iter().any(|error| code(error) == "unknown-id");
    if let Some(missing) = (independent && !expects_unknown).then(|| missing_content(&request)).flatten() {
        return Ok(Verdict::Skipped(format!("the built-in pack has no {missing}")));
    }
    let reply = answered(&request, &answers);
    let comparison = Comparison { independent };
    if !answers.is_empty() {
        request["answers"] = answers.into();
        comparison
            .reply(name, &without(&expected, "errorData"), &call(&request))
            .map_err(|why| format!("replayed: {why}"))?;
    }
    *made = Some((name.into(), reply.clone()));
    comparison.reply(name, &expected, &reply)?;
    Ok(match comparison.unchecked(name, &expected) {
        Some(part) => Verdict::Skipped(format!("{part} can't be compared with the built-in pack")),
        None => Verdict::Passed,
    })
}

/// Makes a call, then gives it each answer in turn through `continueAction`.
pub fn answered(request: &Json, answers: &[Json]) -> Json {
    answers.iter().fold(call(request), |reply, answer| {
        if reply["ok"] == false {
            return reply;
        }
        let mut next = only(request, &["packs", "policy"]);
        next["call"] = "continueAction".into();
        next["answer"] = answer.clone();
        if request["faces"].is_array() {
            let by_engine = members(&reply["state"]["answers"]).iter().filter(|recorded| recorded["by"] == "engine");
            let used = by_engine.map(|recorded| members(&recorded["answer"]["faces"]).len()).sum();
            next["faces"] = members(&request["faces"]).iter().skip(used).cloned().collect();
        }
        if reply["status"] != "paused" {
            return json!({ "ok": false, "errors": [{ "code": "answer-mismatch" }] });
        }
        next["paused"] = reply;
        call(&next)
    })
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
    let Ok(ruleset) = Folders.ruleset(&character.packs) else { return Some("such game".into()) };
    let text = request.to_string();
    let named = text.split('"').filter(|word| {
        character.packs.iter().any(|pin| word.strip_prefix(&*pin.id).is_some_and(|rest| rest.starts_with(':')))
    });
    let mut ids = named.filter_map(|word| word.split(['/', '#']).next());
    ids.find(|id| ruleset.resolve_name(&"".into(), id).is_none() && !ruleset.situational.contains_key(*id))
        .map(String::from)
}
