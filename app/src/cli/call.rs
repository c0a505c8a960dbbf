//! `sheaf call`: the engine over JSON lines.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sheaf_engine::action::{ActionInput, Answer, PausedState, Policy, RollAdjustment};
use sheaf_engine::dice::{DiceSource, Faces};
use sheaf_engine::model::{Change, Character, ChoicePath, View};
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{
    ApplyOptions, Context, Error, ErrorCode, Id, Json, Literal, Map, Ruleset, apply_changes, check_release,
    compute_sheet, continue_action, list_options, start_action, upgrade,
};

use super::{Failure, Streams};
use crate::document::RandomDice;
use crate::store::{Game, GameProblem, Pack, Shelf};
use crate::text::file_problem;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    LoadRuleset,
    ComputeSheet,
    ListOptions,
    ApplyChanges,
    StartAction,
    ContinueAction,
    Upgrade,
    CheckRelease,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    call: Call,
    packs: Option<Vec<Json>>,
    character: Option<Character>,
    competing: Option<Competing>,
    #[serde(default)]
    links: Map<View>,
    choice: Option<ChoicePath>,
    changes: Option<Vec<Json>>,
    #[serde(default)]
    strict: bool,
    action: Option<ActionRef>,
    #[serde(default)]
    params: Map<Literal>,
    #[serde(default)]
    situational: Map<Literal>,
    policy: Option<Policy>,
    #[serde(default)]
    participants: Map<Vec<View>>,
    #[serde(default)]
    answers: Vec<Answer>,
    #[serde(default)]
    adjustments: Vec<RollAdjustment>,
    paused: Option<Paused>,
    answer: Option<Answer>,
    faces: Option<Vec<i64>>,
    seed: Option<u64>,
    from: Option<Vec<Json>>,
    to: Option<Vec<Json>>,
    previous: Option<Json>,
    next: Option<Json>,
    #[serde(default)]
    dependencies: Dependencies,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Dependencies {
    previous: Vec<Json>,
    next: Vec<Json>,
}

/// An earlier reply. Only its state matters.
#[derive(Deserialize)]
struct Paused {
    state: PausedState,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of option IDs, or a map from field to option ID")]
enum Competing {
    Listed(Vec<Id>),
    ByField(Map<Id>),
}

fn shape(message: impl ToString) -> Vec<Error> {
    vec![Error::new(ErrorCode::InvalidShape).with("message", message.to_string())]
}

fn required<'a, T>(part: &'a Option<T>, name: &str) -> Result<&'a T, Vec<Error>> {
    part.as_ref().ok_or_else(|| shape(format_args!("missing field `{name}`")))
}

/// An output with `ok` before its own keys.
fn marked(ok: bool, output: impl Serialize) -> Json {
    let own = json!(output).as_object().cloned().unwrap_or_default();
    std::iter::once(("ok".to_string(), ok.into())).chain(own).collect()
}

pub(super) fn serve(shelf: &Shelf, streams: &mut Streams) -> Result<(), Failure> {
    let mut server = Server { shelf, rulesets: HashMap::new() };
    let mut line = Vec::new();
    while streams.input.read_until(b'\n', &mut line)? > 0 {
        let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !request.is_empty() {
            let reply = serde_json::from_slice(request).map_err(shape).and_then(|request| server.answer(&request));
            writeln!(streams.output, "{}", reply.unwrap_or_else(|errors| json!({ "ok": false, "errors": errors })))?;
            streams.output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

struct Server<'a> {
    shelf: &'a Shelf,
    /// By the `packs` that requests have named. Releases written inline aren't kept.
    rulesets: HashMap<Vec<String>, Ruleset>,
}

impl Request {
    fn context(&self) -> Context {
        let competing = match &self.competing {
            Some(Competing::Listed(options)) => options.clone(),
            Some(Competing::ByField(options)) => options.values().cloned().collect(),
            None => Vec::new(),
        };
        Context::new(competing, self.links.clone())
    }

    fn action_input(&self) -> Result<ActionInput, Vec<Error>> {
        let mut input = ActionInput::new(required(&self.action, "action")?.clone());
        (input.params, input.situational) = (self.params.clone(), self.situational.clone());
        (input.policy, input.participants) = (self.policy.clone().unwrap_or_default(), self.participants.clone());
        (input.answers, input.adjustments) = (self.answers.clone(), self.adjustments.clone());
        Ok(input)
    }

    fn dice(&self) -> Option<Box<dyn DiceSource>> {
        match (&self.faces, self.seed) {
            (Some(faces), _) => Some(Box::new(faces.iter().copied().collect::<Faces>())),
            (None, seed) => Some(Box::new(RandomDice::seeded(seed?))),
        }
    }
}

impl Server<'_> {
    fn answer(&mut self, request: &Json) -> Result<Json, Vec<Error>> {
        let request: Request = Error::read(request).map_err(|error| vec![error])?;
        let ruleset = match request.call {
            Call::CheckRelease => Ruleset::default(),
            Call::Upgrade => self.ruleset(request.from.as_ref(), "from", &request)?,
            _ => self.ruleset(request.packs.as_ref(), "packs", &request)?,
        };
        let character = || required(&request.character, "character");
        let (context, mut dice) = (request.context(), request.dice());
        Ok(match request.call {
            Call::LoadRuleset => json!({ "ok": true, "ruleset": ruleset }),
            Call::Upgrade => {
                let to = self.ruleset(Some(required(&request.to, "to")?), "to", &request)?;
                marked(true, upgrade(&ruleset, &to, character()?)?)
            }
            Call::CheckRelease => {
                let side = |release, dependencies: &[Json], name: &str| {
                    let read = |written| {
                        self.pack(written)
                            .map(|pack| pack.release.clone())
                            .map_err(|error| vec![error.with("release", name)])
                    };
                    Ok((read(required(release, name)?)?, dependencies.iter().map(read).collect::<Result<Vec<_>, _>>()?))
                };
                match (
                    side(&request.previous, &request.dependencies.previous, "previous"),
                    side(&request.next, &request.dependencies.next, "next"),
                ) {
                    (Ok(previous), Ok(next)) => json!(check_release((&previous.0, &previous.1), (&next.0, &next.1))),
                    (Err::<_, Vec<Error>>(errors), _) | (_, Err(errors)) => {
                        json!({ "ok": false, "changes": [], "errors": errors })
                    }
                }
            }
            Call::ComputeSheet => json!(compute_sheet(&ruleset, character()?, &context)),
            Call::ListOptions => {
                match list_options(&ruleset, character()?, required(&request.choice, "choice")?, &context) {
                    Ok(options) => json!(options),
                    Err(errors) => json!({ "errors": errors }),
                }
            }
            Call::ApplyChanges => {
                let changes = required(&request.changes, "changes")?.iter().enumerate();
                let changes: Vec<Change> = changes
                    .map(|(at, change)| {
                        Change::from_json(change).map_err(|error| vec![error.under(&format!("/changes/{at}"))])
                    })
                    .collect::<Result<_, _>>()?;
                let options =
                    ApplyOptions::new(request.strict, dice.as_mut().map(|dice| &mut **dice as &mut dyn DiceSource));
                apply_changes(&ruleset, character()?, &changes, &context, options)
                    .map_or_else(|rejected| marked(false, rejected), |applied| marked(true, applied))
            }
            Call::StartAction => {
                let mut dice = dice.unwrap_or_else(|| Box::new(RandomDice::unpredictable()));
                json!(start_action(&ruleset, character()?, &request.action_input()?, &context, Some(&mut *dice))?)
            }
            Call::ContinueAction => {
                let mut dice = dice.unwrap_or_else(|| Box::new(RandomDice::unpredictable()));
                let (state, answer) =
                    (&required(&request.paused, "paused")?.state, required(&request.answer, "answer")?);
                json!(continue_action(&ruleset, state, answer.clone(), request.policy.clone(), Some(&mut *dice))?)
            }
        })
    }

    /// Of the packs under a key of the request, else of its character's pins.
    fn ruleset(&mut self, packs: Option<&Vec<Json>>, key: &str, request: &Request) -> Result<Ruleset, Vec<Error>> {
        let Some(packs) = packs else {
            let paused = request.paused.as_ref().map(|paused| paused.state.character());
            return self
                .shelf
                .game(&required(&request.character.as_ref().or(paused), "packs")?.packs)
                .map(|game| game.ruleset.clone())
                .map_err(load_errors);
        };
        let names: Option<Vec<String>> = packs.iter().map(|pack| pack.as_str().map(String::from)).collect();
        if let Some(ruleset) = names.as_ref().and_then(|names| self.rulesets.get(names)) {
            return Ok(ruleset.clone());
        }
        let read = packs
            .iter()
            .enumerate()
            .map(|(at, pack)| self.pack(pack).map_err(|error| vec![error.under(&format!("/{key}/{at}"))]));
        let ruleset = Game::load(&read.collect::<Result<Vec<_>, _>>()?).map_err(load_errors)?.ruleset;
        self.rulesets.extend(names.map(|names| (names, ruleset.clone())));
        Ok(ruleset)
    }

    /// A pack ID, a path or a release.
    fn pack(&self, written: &Json) -> Result<Rc<Pack>, Error> {
        let Some(name) = written.as_str() else { return Pack::from_json(written, &Json::Null).map(Rc::new) };
        let from_disk = || {
            Pack::read(Path::new(name)).map_err(|problem| {
                Error::new(ErrorCode::UnknownReference).with("id", name).with("message", file_problem(&problem))
            })
        };
        self.shelf.find(name, "*").map_or_else(|| from_disk().map(Rc::new), Ok)
    }
}

fn load_errors(problem: GameProblem) -> Vec<Error> {
    match problem {
        GameProblem::Missing(pack) => {
            vec![Error::new(ErrorCode::UnknownReference).with("id", pack).at("/character/packs")]
        }
        GameProblem::Broken(errors) => errors.into_iter().map(|(_, error)| error).collect(),
    }
}
