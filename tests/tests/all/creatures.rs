//! 5E characters that act on each other, with dice and answers given in advance.

use std::collections::VecDeque;
use std::sync::Arc;

use serde_json::json;
use sheaf_engine::action::{ActionInput, Answer, Asked, Finished, Guide, Handling, NeedKind, Policy, Run};
use sheaf_engine::model::{Change, Character, Destination};
use sheaf_engine::sheet::{ActionRef, Offer};
use sheaf_engine::{Error, Evaluation, Json};
use sheaf_test_support::yaml;

use crate::games::{changed, evaluate, game};

const PACK: &str = "5e-srd-5.1";

/// YAML in which `~:` stands for the pack.
pub fn read(text: &str) -> Json {
    yaml(&text.replace("~:", &format!("{PACK}:")))
}

pub struct Creature {
    pub sheet: Evaluation,
}

/// How an action ended.
pub struct Done {
    pub result: String,
    /// The totals of the actor's own rolls.
    pub totals: Vec<i64>,
}

/// Gives faces and options in order, and runs what is handed to a target on the target's sheet.
struct Script<'a> {
    faces: VecDeque<i64>,
    options: VecDeque<String>,
    targets: Vec<&'a Evaluation>,
}

impl Guide for Script<'_> {
    fn answer(&mut self, asked: Asked) -> Option<Answer> {
        match &asked.needs.kind {
            NeedKind::Dice(need) => {
                Some(Answer::Faces(need.each_die().map(|_| self.faces.pop_front()).collect::<Option<_>>()?))
            }
            NeedKind::Choice(need) => {
                let wanted = self.options.front();
                let scripted = need.options.iter().find(|id| wanted.is_some_and(|own| id.ends_with(own.as_str())));
                if scripted.is_some() {
                    self.options.pop_front();
                }
                Some(Answer::Option(scripted.or(need.recommended.as_ref()).or(need.options.last())?.clone()))
            }
            NeedKind::Handoff { participant, run } => {
                let target = *self.targets.iter().find(|target| target.character().id == participant.id)?;
                let mut input = ActionInput::new(ActionRef::new(run.action.clone()));
                input.params = run.params.clone();
                Some(Answer::Outcome(self.finish(target, input).outcome))
            }
            _ => None,
        }
    }
}

impl Script<'_> {
    #[track_caller]
    fn finish(&mut self, sheet: &Evaluation, mut input: ActionInput) -> Finished {
        input.policy = Policy::new(Handling::Pause, Handling::Pause, Handling::Auto);
        match sheet.start_guided(&input, self).unwrap() {
            Run::Finished(finished) => finished,
            other => panic!("{} is stuck at {}", input.action.id, json!(other)["needs"]),
        }
    }
}

impl Creature {
    /// `values` are by local field ID, and `rest` is the rest of its file. It has 32 hit points, and scores of 10.
    pub fn new(id: &str, values: &str, rest: &str) -> Self {
        let game = game(PACK);
        let mut file = read(&format!("{{ specVersion: 0.4.1, id: {id}, {rest} }}"));
        file["packs"] = json!(game.pins());
        file["values"] = read("{ '~:hp.base': 32, '~:hp.current': 32 }");
        for (field, value) in read(&format!("{{ {values} }}")).as_object().unwrap() {
            file["values"][format!("{PACK}:{field}")] = value.clone();
        }
        Self { sheet: evaluate(&game, Arc::new(Error::read(&file).unwrap())) }
    }

    /// A member of one class, who carries the weapons named and knows the spells named.
    pub fn of_class(class: &str, level: i64, values: &str, weapons: &[&str], spells: &[&str]) -> Self {
        let mut features = vec![format!("{{ id: class, item: '~:classes.{class}', state: {{ level: {level} }} }}")];
        features.extend(spells.iter().map(|spell| format!("{{ id: {spell}, item: '~:spells.{spell}' }}")));
        let inventory: Vec<String> =
            weapons.iter().map(|id| format!("{{ id: {id}, item: '~:weapons.{id}', equipped: true }}")).collect();
        Self::new(class, values, &format!("features: [{}], inventory: [{}]", features.join(", "), inventory.join(", ")))
    }

    pub fn monster(name: &str) -> Self {
        let game = game(PACK);
        let mut blank = Character::blank(name, game.pins());
        blank.creating = Some(true);
        let mut monster = Self { sheet: evaluate(&game, Arc::new(blank)) };
        monster.act("create-monster", &format!("params: {{ monster: monsters.{name} }}"));
        monster
    }

    pub fn value(&self, field: &str) -> Json {
        json!(self.sheet.value(&format!("{PACK}:{field}")).unwrap().to_literal())
    }

    #[track_caller]
    pub fn apply(&mut self, changes: &str) {
        let changes: Vec<Change> = Error::read(&read(&format!("[{changes}]"))).unwrap();
        self.sheet = changed(&self.sheet, &changes).unwrap();
    }

    pub fn set(&mut self, field: &str, value: i64) {
        self.apply(&format!("{{ type: set, field: '~:{field}', value: {value} }}"));
    }

    /// Moves its hit points as a card does, with no tags.
    pub fn adjust(&mut self, by: i64) {
        self.apply(&format!("{{ type: adjust, field: '~:hp.current', by: {by} }}"));
    }

    pub fn affect(&mut self, source: &str) {
        self.apply(&format!("{{ type: applyEffect, source: '~:{source}' }}"));
    }

    /// The local IDs of what is applied to it.
    pub fn applied(&self) -> Vec<String> {
        self.sheet.character().applied.iter().map(|entry| entry.source.local().to_string()).collect()
    }

    /// The last parts of its offers' IDs.
    pub fn offers(&self) -> Vec<String> {
        self.sheet.offers().iter().map(name_of).collect()
    }

    /// Makes an offer's changes, or runs its action.
    #[track_caller]
    pub fn accept(&mut self, name: &str, faces: &[i64]) {
        let offer = self.sheet.offers().into_iter().find(|offer| name_of(offer) == name).unwrap();
        let Some(action) = offer.action else {
            self.sheet = changed(&self.sheet, &offer.changes.unwrap()).unwrap();
            return;
        };
        let mut input = ActionInput::new(action);
        input.params = offer.params;
        self.run(input, &json!({ "faces": faces }), &mut [], &mut []);
    }

    /// An available action, named as `action` or as `action of <end of entry, item or source>`.
    pub fn find(&self, name: &str) -> Option<ActionRef> {
        let (action, owner) = name.split_once(" of ").unwrap_or((name, ""));
        let mut listings = self.sheet.actions().iter().map(|offered| &offered.listing);
        let found = listings.find(|listing| {
            let from = listing.source.as_ref().or(listing.entry.as_ref()).map_or("", |id| id.as_str());
            let item = self.sheet.copy_naming(from).map_or("", |(item, ..)| item.as_str());
            listing.action.rsplit([':', '#']).next() == Some(action) && (from.ends_with(owner) || item.ends_with(owner))
        });
        found.map(ActionRef::from)
    }

    #[track_caller]
    pub fn act(&mut self, action: &str, script: &str) -> Done {
        self.act_on(&mut [], action, script)
    }

    /// The script may have `params`, `situational`, `faces` and `options`. Every change is made.
    #[track_caller]
    pub fn act_on(&mut self, targets: &mut [&mut Creature], action: &str, script: &str) -> Done {
        let (input, script) = self.input(action, script);
        self.run(input, &script, targets, &mut [])
    }

    /// Acts with no target, in sight of others who may hold what it applied.
    #[track_caller]
    pub fn act_among(&mut self, others: &mut [&mut Creature], action: &str, script: &str) -> Done {
        let (input, script) = self.input(action, script);
        self.run(input, &script, &mut [], others)
    }

    #[track_caller]
    fn input(&self, action: &str, script: &str) -> (ActionInput, Json) {
        let script = read(&format!("{{ {script} }}"));
        let mut input = ActionInput::new(self.find(action).unwrap());
        if let Some(params) = script.get("params") {
            input.params = Error::read(params).unwrap();
        }
        for (id, value) in script["situational"].as_object().into_iter().flatten() {
            input.situational.insert(format!("{PACK}:{id}").into(), Error::read(value).unwrap());
        }
        (input, script)
    }

    #[track_caller]
    fn run(
        &mut self,
        mut input: ActionInput,
        script: &Json,
        targets: &mut [&mut Creature],
        others: &mut [&mut Creature],
    ) -> Done {
        if !targets.is_empty() {
            input.participants.insert("target".into(), targets.iter().map(|own| own.sheet.to_view()).collect());
        }
        let list = |key: &str| script[key].as_array().into_iter().flatten();
        let mut guide = Script {
            faces: list("faces").map(|face| face.as_i64().unwrap()).collect(),
            options: list("options").map(|option| option.as_str().unwrap().into()).collect(),
            targets: targets.iter().map(|target| &target.sheet).collect(),
        };
        let run = guide.finish(&self.sheet, input);
        assert!(guide.faces.is_empty(), "{:?} were not rolled", guide.faces);
        assert!(guide.options.is_empty(), "{:?} were not offered", guide.options);

        let own = run.proposed_changes.iter().filter(|proposal| proposal.is_for_actor());
        self.take(own.map(|proposal| proposal.change.clone()).collect());
        for target in targets {
            let id = Some(target.sheet.character().id.clone());
            let theirs = run
                .proposed_changes
                .iter()
                .filter(|proposal| proposal.character == id || proposal.to == Destination::Applied);
            target.take(theirs.map(|proposal| proposal.change.clone()).collect());
        }
        for other in others {
            let theirs = run.proposed_changes.iter().filter(|proposal| proposal.to == Destination::Applied);
            other.take(theirs.map(|proposal| proposal.change.clone()).collect());
        }
        Done {
            result: run.outcome.result.unwrap_or_default().to_string(),
            totals: run.log.iter().filter_map(|entry| json!(entry)["total"].as_i64()).collect(),
        }
    }

    #[track_caller]
    fn take(&mut self, changes: Vec<Change>) {
        self.sheet = changed(&self.sheet, &changes).unwrap();
        assert_eq!(self.sheet.sheet().errors, []);
    }

    #[track_caller]
    pub fn damage(&mut self, amount: i64) {
        self.act("take-damage", &format!("params: {{ amount: {amount} }}"));
    }
}

fn name_of(offer: &Offer) -> String {
    offer.follow_up.rsplit([':', '#']).next().unwrap().into()
}
