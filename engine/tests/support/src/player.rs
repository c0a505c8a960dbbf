//! Putting a character through the engine.

use std::path::Path;

use serde_json::json;
use sheaf_engine::Json;

use crate::{call, project, read, shared, yaml};

/// A release of the `rules` and `content` given. `~:` in the text stands for its own ID.
pub fn release(id: &str, dependencies: &[&str], body: &str) -> Json {
    let mut release = json!({ "rules": {}, "content": [] });
    merge(&mut release, yaml(&body.replace("~:", &format!("{id}:"))));
    let needs: Json = dependencies.iter().map(|id| (id.to_string(), json!("^0.1.0"))).collect();
    release["manifest"] = json!({
        "id": id, "version": "0.1.0", "specVersion": "0.1.0", "license": "MIT", "defaultLanguage": "en",
        "dependencies": needs,
    });
    release
}

fn merge(into: &mut Json, from: Json) {
    into.as_object_mut().unwrap().extend(from.as_object().unwrap().clone());
}

/// Each member's value under a key.
pub fn each(list: &Json, key: &str) -> Json {
    list.as_array().into_iter().flatten().map(|member| member[key].clone()).collect()
}

/// A character with its packs. In YAML given to it, `~:` stands for its first pack's ID.
#[derive(Debug, Clone)]
pub struct Player {
    pack: String,
    packs: Json,
    pub character: Json,
}

impl Player {
    pub fn with_packs(packs: Vec<Json>, character: &str) -> Self {
        let pins: Vec<Json> =
            packs.iter().map(|pack| json!({ "id": pack["manifest"]["id"], "version": "0.1.0" })).collect();
        Self::new(packs.into(), pins.into(), character)
    }

    /// Under a pack of its own, called `t`.
    pub fn under(pack: &str, character: &str) -> Self {
        Self::with_packs(vec![release("t", &[], pack)], character)
    }

    /// Under one of the format's test packs.
    pub fn of_test_pack(id: &str, character: &str) -> Option<Self> {
        Some(Self::new(json!([shared(&format!("packs/{id}"))?]), json!([{ "id": id, "version": "0.1.0" }]), character))
    }

    /// Under the built-in packs that a file pins.
    pub fn of_file(path: &Path) -> Self {
        let character = read(path);
        Self { pack: character["packs"][0]["id"].as_str().unwrap().into(), packs: Json::Null, character }
    }

    /// A character in `tests/fixtures`, under the pack there that it pins.
    pub fn of_fixture(name: &str) -> Self {
        let fixtures = project("tests/fixtures");
        let player = Self::of_file(&fixtures.join(format!("{name}.yaml")));
        Self { packs: json!([fixtures.join(&player.pack)]), ..player }
    }

    fn new(packs: Json, pins: Json, character: &str) -> Self {
        let pack = pins[0]["id"].as_str().unwrap().into();
        let mut player = Self { pack, packs, character: json!({ "specVersion": "0.1.0", "id": "me", "packs": pins }) };
        let given = player.yaml(character);
        merge(&mut player.character, given);
        player
    }

    pub fn yaml(&self, text: &str) -> Json {
        yaml(&text.replace("~:", &format!("{}:", self.pack)))
    }

    pub fn call(&self, name: &str, input: Json) -> Json {
        call(&self.request(name, input))
    }

    /// Starts an action, given the rest of its request.
    pub fn act(&self, action: &str, input: &str) -> Json {
        let mut input = self.yaml(&format!("{{ {input} }}"));
        input["action"] = self.yaml(&format!("{{ id: {action} }}"));
        self.call("startAction", input)
    }

    /// Runs an action to its end and applies what it proposes for its actor. Gives the run.
    #[track_caller]
    pub fn perform(&mut self, action: &str, input: &str) -> Json {
        let run = self.act(action, input);
        assert_eq!(run["status"], "finished", "{run}");
        let own = run["proposedChanges"].as_array().unwrap().iter().filter(|proposal| proposal["to"] == "self");
        self.apply_json(own.map(|proposal| proposal["change"].clone()).collect());
        run
    }

    pub fn request(&self, name: &str, input: Json) -> Json {
        let mut request = json!({ "call": name, "character": self.character });
        if !self.packs.is_null() {
            request["packs"] = self.packs.clone();
        }
        merge(&mut request, input);
        request
    }

    pub fn sheet(&self) -> Json {
        let sheet = self.call("computeSheet", json!({}));
        assert!(sheet["values"].is_object(), "{sheet}");
        sheet
    }

    pub fn field(&self, name: &str) -> Json {
        self.sheet()["values"][format!("{}:{name}", self.pack)].clone()
    }

    pub fn value(&self, name: &str) -> Json {
        self.field(name)["value"].clone()
    }

    /// Applies a batch that must go through, and gives the reply.
    #[track_caller]
    pub fn apply(&mut self, changes: &str) -> Json {
        self.apply_json(self.yaml(changes))
    }

    #[track_caller]
    pub fn apply_json(&mut self, changes: Json) -> Json {
        let reply = self.call("applyChanges", json!({ "changes": changes }));
        assert_eq!(reply["ok"], true, "{reply}");
        self.character = reply["character"].clone();
        reply
    }

    /// The code that a batch is refused with.
    #[track_caller]
    pub fn refusal(&self, changes: &str) -> Json {
        let reply = self.call("applyChanges", json!({ "changes": self.yaml(changes) }));
        assert_eq!(reply["ok"], false, "{reply}");
        reply["errors"][0]["code"].clone()
    }
}
