//! What a pack asks of the game that a link slot names. That game is no dependency, so loading doesn't check it.

use sheaf_engine::{Error, ErrorCode, Id, Rules};

use super::node::Node;
use super::{Checker, Severity, one_of, suggestion};
use crate::packs::{Game, PackRegistry};
use crate::text::{error_as_written, tr};

impl Checker<'_> {
    pub(super) fn links(&mut self, rules: &Rules, registry: &PackRegistry) {
        for (name, slot) in self.sources.section("links") {
            let Some(pack) = slot.text("pack").filter(|pack| *pack != self.pack.as_str()) else {
                self.creations(name, rules);
                continue;
            };
            let packs = registry.find(pack, "*").map(|found| registry.with_dependencies(&[found]));
            let Some(game) = packs.and_then(|packs| Game::load(&packs).ok()) else { continue };
            self.creations(name, &game.ruleset);
            if !rules.packs.contains_key(pack) {
                self.read_fields(name, &slot, pack, &game.ruleset);
                self.sent_changes(name, &game.ruleset);
            }
        }
    }

    fn read_fields(&mut self, name: &str, slot: &Node, pack: &str, theirs: &Rules) {
        for (id, field) in slot.entries("fields").into_iter().filter(|(id, _)| !id.contains('{')) {
            let read = theirs.fields.values().find(|read| read.id.local() == id);
            if read.is_none_or(|read| serde_json::json!(read.decl.kind) != field.json["type"]) {
                let error =
                    Error::new(ErrorCode::LinkFieldMismatch).with("link", name).with("field", id).with("pack", pack);
                let hint = suggestion(id, theirs.fields.keys().map(Id::local)).filter(|_| read.is_none());
                self.report(Severity::Error, field.key_spot(), error_as_written(&error), hint);
            }
        }
    }

    fn sent_changes(&mut self, name: &str, theirs: &Rules) {
        let destinations = self.sources.with_word("link", name).into_iter().filter(|node| node.at.ends_with("/to"));
        for change in destinations.filter_map(|to| to.parent()).flat_map(|sender| sender.list("changes")) {
            if let Some((id, field)) = change.text("field").zip(change.get("field"))
                && matches!(change.text("type"), Some("set" | "adjust"))
                && !theirs.fields.contains_key(id)
            {
                let hint = suggestion(id, theirs.fields.keys().map(Id::as_str));
                self.report(Severity::Error, field.spot(), tr!("check-no-such", kind = "field", name = id), hint);
            }
        }
    }

    /// The follow-ups that offer to make the slot's character.
    fn creations(&mut self, name: &str, theirs: &Rules) {
        for create in self.sources.with_word("link", name).into_iter().filter(|node| node.at.ends_with("/create")) {
            let Some((id, written)) = create.text("start").zip(create.get("start")) else { continue };
            match theirs.creation.iter().find(|start| start.id.local() == id || start.qualified_id() == id) {
                Some(start) => {
                    if let Some(action) = theirs.actions.get(&start.action) {
                        self.start_params(action, &create);
                    }
                }
                // Loading has reported a start that its own packs lack.
                None if theirs.packs.contains_key(&self.pack) => {}
                None => {
                    let hint = one_of(id, &theirs.creation.iter().map(|start| start.id.local()).collect::<Vec<_>>());
                    self.report(Severity::Error, written.spot(), tr!("check-link-start", name = id, link = name), hint);
                }
            }
        }
    }
}
