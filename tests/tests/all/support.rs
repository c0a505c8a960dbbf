//! Finding test files, and putting a character through the engine.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;
use sheaf::store::data;
use sheaf_engine::Json;
use sheaf_tests::call;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// A path in the format's test files, which are kept beside the project.
pub fn shared(path: &str) -> Option<PathBuf> {
    let folder = project("../shared/ocf");
    if folder.exists() {
        return Some(folder.join(path));
    }
    skipped("../shared")
}

/// Says that a test lacks something, which in CI is a failure.
pub fn skipped<T>(needed: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "CI must run the tests that need {needed}");
    // Written to the stream itself, because the test runner hides what `eprintln!` says.
    let test = std::thread::current().name().unwrap_or_default().to_string();
    std::io::stderr().write_all(format!("skipped {test}: it needs {needed}\n").as_bytes()).unwrap();
    None
}

/// The value of an option, or an early end to a test that is skipped.
macro_rules! or_skip {
    ($needed:expr) => {
        match $needed {
            Some(needed) => needed,
            None => return,
        }
    };
}
pub(crate) use or_skip;

pub fn yaml(text: &str) -> Json {
    data::parse(text).unwrap_or_else(|cause| panic!("{cause:?} in {text}")).0
}

pub fn read(path: &Path) -> Json {
    data::read(path).unwrap().0
}

pub fn arg(path: &Path) -> &str {
    path.to_str().unwrap()
}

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

pub fn write(path: &Path, text: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// Replaces the first of some text in a file, as an author would.
#[track_caller]
pub fn edit(path: &Path, from: &str, to: &str) {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    assert!(text.contains(from), "no {from:?} in {}", path.display());
    write(path, text.replacen(from, to, 1));
}

/// The pack that `sheaf init` writes, as `my-game` in a folder.
pub fn starter(folder: &Path) -> PathBuf {
    let pack = folder.join("my-game");
    sheaf::store::new_pack::starter(&pack).unwrap();
    pack
}
