//! How far a wizard has come. It is replayed from this, so it holds answers and never a paused run.

use serde::{Deserialize, Serialize};
use sheaf_engine::model::ChoicePath;
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{Id, JsonObject, Literal, Map};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub action: ActionRef,
    /// The parameters that the start, the offer or the sheet gave.
    pub fixed: Map<Literal>,
    /// The parameters that the player gave.
    pub params: Map<Literal>,
    /// The seed and a step's key decide that step's dice.
    pub seed: u64,
    pub answers: Answers,
    pub at: Place,
    /// The keys that this version doesn't know are written back.
    #[serde(flatten)]
    pub unknown: JsonObject,
}

/// A step of the wizard.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Place {
    /// The name and the parameters.
    Basics,
    /// A step of the action, by its path.
    Step(Id),
    Choice(ChoicePath),
    Review,
}

/// Every answer given, even those that the run no longer asks for: it may come to ask again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answers {
    /// The faces of the dice that were rolled, by step path, turn and dice.
    pub faces: Map<Vec<i64>>,
    /// The options that were picked, by step path.
    pub options: Map<Vec<Id>>,
    /// The amounts that were shared out, by step path. They may not add up yet.
    pub amounts: Map<Map<i64>>,
    pub picks: Vec<Picks>,
    /// The keys that this version doesn't know are written back.
    #[serde(flatten)]
    pub unknown: JsonObject,
}

/// What the player wants of one of the character's choices.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Picks {
    pub path: ChoicePath,
    pub added: Vec<Literal>,
    /// Those of `added` that stand although the rules object.
    pub anyway: Vec<Literal>,
    /// Earlier picks to take back.
    pub dropped: Vec<Literal>,
    /// Whether this and every choice after it are left for later.
    pub skips: bool,
    /// The keys that this version doesn't know are written back.
    #[serde(flatten)]
    pub unknown: JsonObject,
}

impl Progress {
    pub fn new(action: ActionRef, fixed: Map<Literal>, seed: u64) -> Self {
        Self {
            action,
            fixed,
            params: Map::default(),
            seed,
            answers: Answers::default(),
            at: Place::Basics,
            unknown: JsonObject::new(),
        }
    }
}

impl Answers {
    pub fn picks_at(&self, path: &ChoicePath) -> Option<&Picks> {
        self.picks.iter().find(|picks| picks.path == *path)
    }

    pub fn picks_mut(&mut self, path: &ChoicePath) -> &mut Picks {
        let position = self.picks.iter().position(|picks| picks.path == *path).unwrap_or_else(|| {
            self.picks.push(Picks { path: path.clone(), ..Picks::default() });
            self.picks.len() - 1
        });
        &mut self.picks[position]
    }
}
