//! The engine's calls as JSON requests and replies, as `sheaf call` and the format's test cases make them.

mod exports;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::action::{ActionInput, Answer, PausedState, Policy, RollAdjustment};
use crate::dice::{DiceSource, Faces};
use crate::model::{Change, Character, ChoicePath, PackPin, PackRelease, View};
use crate::sheet::ActionRef;
use crate::{
    ApplyOptions, Context, Error, ErrorCode, Id, Json, Literal, Map, Pointer, Ruleset, apply_changes, check_release,
    compute_sheet, continue_action, describe_action, list_options, load_ruleset, start_action, upgrade,
};

/// What requests need from outside the engine.
pub trait Host {
    /// The pack that a request names by its ID or its path.
    fn release(&self, name: &str) -> Result<PackRelease, Error>;

    /// The same pack as it was published, which is what an export holds and takes the integrity of.
    fn published(&self, name: &str) -> Result<Json, Error>;

    /// The published release of exactly a pin's version, if it is at hand.
    fn published_for(&self, pin: &PackPin) -> Option<Json>;

    /// The rules that a character pins.
    fn ruleset(&self, pins: &[PackPin]) -> Result<Ruleset, Vec<Error>>;

    /// Loads the packs that a request lists.
    fn load(&self, releases: Vec<PackRelease>) -> Result<Ruleset, Vec<Error>> {
        load_ruleset(&releases)
    }

    /// A request's character as it is played under these rules, if that isn't as it is written.
    fn carried(&self, _character: &Character, _ruleset: &Ruleset) -> Option<Character> {
        None
    }

    /// The dice for a request. Without a seed, nobody can predict them.
    fn dice(&self, seed: Option<u64>) -> Box<dyn DiceSource>;
}

pub struct Server<H> {
    host: H,
    /// The rules loaded so far, by the `packs` that requests have named. Releases written inline aren't kept.
    rulesets: HashMap<Vec<String>, Ruleset>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    LoadRuleset,
    ComputeSheet,
    ListOptions,
    DescribeAction,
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
    #[serde(default)]
    appliers: Vec<View>,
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

fn refusal(errors: Vec<Error>) -> Json {
    json!({ "ok": false, "errors": errors })
}

impl Request {
    fn context(&self) -> Context {
        let competing = match &self.competing {
            Some(Competing::Listed(options)) => options.clone(),
            Some(Competing::ByField(options)) => options.values().cloned().collect(),
            None => Vec::new(),
        };
        Context { competing, links: self.links.clone(), appliers: self.appliers.clone() }
    }

    fn action_input(&self) -> Result<ActionInput, Vec<Error>> {
        let mut input = ActionInput::new(required(&self.action, "action")?.clone());
        input.params = self.params.clone();
        input.situational = self.situational.clone();
        input.policy = self.policy.clone().unwrap_or_default();
        input.participants = self.participants.clone();
        input.answers = self.answers.clone();
        input.adjustments = self.adjustments.clone();
        Ok(input)
    }
}

impl<H: Host> Server<H> {
    pub fn new(host: H) -> Self {
        Self { host, rulesets: HashMap::new() }
    }

    /// Answers one request. A request that can't be answered gets `ok: false` and the errors.
    pub fn answer(&mut self, request: &Json) -> Json {
        self.try_to_answer(request).unwrap_or_else(refusal)
    }

    /// The same for a request that is still text.
    pub fn answer_text(&mut self, request: &[u8]) -> Json {
        match serde_json::from_slice(request) {
            Ok(request) => self.answer(&request),
            Err(error) => refusal(shape(error)),
        }
    }

    fn dice(&self, request: &Request) -> Option<Box<dyn DiceSource>> {
        match (&request.faces, request.seed) {
            (Some(faces), _) => Some(Box::new(faces.iter().copied().collect::<Faces>())),
            (None, Some(seed)) => Some(self.host.dice(Some(seed))),
            (None, None) => None,
        }
    }

    fn try_to_answer(&mut self, request: &Json) -> Result<Json, Vec<Error>> {
        match request["call"].as_str() {
            Some("createExport") => return exports::create(&self.host, request),
            Some("readExport") => return exports::read(&self.host, request),
            _ => {}
        }
        let mut request: Request = Error::read(request).map_err(|error| vec![error])?;
        let ruleset = match request.call {
            Call::CheckRelease => Ruleset::default(),
            Call::Upgrade => self.ruleset(request.from.as_ref(), "from", &request)?,
            _ => self.ruleset(request.packs.as_ref(), "packs", &request)?,
        };
        if let Some(carried) = request.character.as_ref().and_then(|character| self.host.carried(character, &ruleset)) {
            request.character = Some(carried);
        }
        let character = || required(&request.character, "character");
        let context = request.context();
        let mut dice = self.dice(&request);
        Ok(match request.call {
            Call::LoadRuleset => json!({ "ok": true, "ruleset": ruleset }),
            Call::Upgrade => {
                let to = self.ruleset(Some(required(&request.to, "to")?), "to", &request)?;
                marked(true, upgrade(&ruleset, &to, character()?)?)
            }
            Call::CheckRelease => {
                let side = |release, dependencies: &[Json], name: &str| {
                    let read = |written| self.release(written).map_err(|error| vec![error.with("release", name)]);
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
            Call::DescribeAction => {
                match describe_action(&ruleset, character()?, required(&request.action, "action")?, &context) {
                    Ok(action) => json!({ "action": action }),
                    Err(errors) => json!({ "errors": errors }),
                }
            }
            Call::ApplyChanges => {
                let changes = required(&request.changes, "changes")?.iter().enumerate();
                let changes: Vec<Change> = changes
                    .map(|(at, change)| {
                        Change::from_json(change).map_err(|error| vec![error.under(Pointer::from("/changes").join(at))])
                    })
                    .collect::<Result<_, _>>()?;
                let options =
                    ApplyOptions::new(request.strict, dice.as_mut().map(|dice| &mut **dice as &mut dyn DiceSource));
                apply_changes(&ruleset, character()?, &changes, &context, options)
                    .map_or_else(|rejected| marked(false, rejected), |applied| marked(true, applied))
            }
            Call::StartAction => {
                let mut dice = dice.unwrap_or_else(|| self.host.dice(None));
                json!(start_action(&ruleset, character()?, &request.action_input()?, &context, Some(&mut *dice))?)
            }
            Call::ContinueAction => {
                let mut dice = dice.unwrap_or_else(|| self.host.dice(None));
                let state = &required(&request.paused, "paused")?.state;
                let answer = required(&request.answer, "answer")?;
                json!(continue_action(&ruleset, state, answer.clone(), request.policy.clone(), Some(&mut *dice))?)
            }
        })
    }

    /// The rules of the packs under a key of the request, else of its character's pins.
    fn ruleset(&mut self, packs: Option<&Vec<Json>>, key: &str, request: &Request) -> Result<Ruleset, Vec<Error>> {
        let Some(packs) = packs else {
            let paused = request.paused.as_ref().map(|paused| paused.state.character());
            return self.host.ruleset(&required(&request.character.as_ref().or(paused), "packs")?.packs);
        };
        let names: Option<Vec<String>> = packs.iter().map(|pack| pack.as_str().map(String::from)).collect();
        if let Some(ruleset) = names.as_ref().and_then(|names| self.rulesets.get(names)) {
            return Ok(ruleset.clone());
        }
        let mut releases = Vec::new();
        for (position, pack) in packs.iter().enumerate() {
            releases.push(
                self.release(pack).map_err(|error| vec![error.under(Pointer::default().join(key).join(position))])?,
            );
        }
        let ruleset = self.host.load(releases)?;
        if let Some(names) = names {
            self.rulesets.insert(names, ruleset.clone());
        }
        Ok(ruleset)
    }

    /// Reads a pack ID, a path or a release.
    fn release(&self, written: &Json) -> Result<PackRelease, Error> {
        match written.as_str() {
            Some(name) => self.host.release(name),
            None => PackRelease::from_json(written),
        }
    }
}
