//! What scripts rename, for the data that an app keeps beside a character's saved state.

use super::saved::{is_option, option_as_saved};
use super::script::{Script, Step, qualified, steps_of};
use super::trees::{address, owner_address};
use crate::base::{Id, Json, Literal};
use crate::ruleset::Rules;

#[derive(Default)]
pub struct Renames {
    /// Qualified IDs before and after, in the order of their steps.
    ids: Vec<(Id, Id)>,
    options: Vec<RenamedOption>,
}

struct RenamedOption {
    pack: Id,
    choice: Id,
    from: Id,
    to: Literal,
}

impl Renames {
    pub(super) fn new(scripts: &[Script], rules: &Rules) -> Self {
        let mut renames = Self::default();
        for (pack, step) in steps_of(scripts) {
            match step {
                Step::RenameContent { from, to }
                | Step::RenameField { from, to }
                | Step::RenameContentType { from, to }
                | Step::RenameAction { from, to } => renames.ids.push((qualified(pack, from), qualified(pack, to))),
                Step::RenameChoice { owner, from, to } => {
                    let owner = owner_address(pack, owner.as_ref());
                    renames.ids.push((full(pack, address(&owner, from)), full(pack, address(&owner, to))));
                }
                Step::RenameOption { owner, choice, from, to: Some(to) } => {
                    let at = address(&owner_address(pack, owner.as_ref()), choice);
                    let to = option_as_saved(rules, pack, &at, to);
                    let inline = |option: &dyn std::fmt::Display| full(pack, format!("{at}/{option}").into());
                    let content = to.as_id().filter(|id| id.pack().is_some());
                    renames.ids.push((inline(from), content.unwrap_or_else(|| inline(&to))));
                    let renamed = RenamedOption { pack: pack.clone(), choice: choice.clone(), from: from.clone(), to };
                    renames.options.push(renamed);
                }
                _ => {}
            }
        }
        renames
    }

    /// A qualified ID as it is now. It may go on with `/` or `#` to name a part of the thing.
    pub fn id(&self, id: &str) -> Id {
        let mut now = id.to_string();
        for (from, to) in &self.ids {
            if let Some(rest) = now.strip_prefix(from.as_str())
                && (rest.is_empty() || rest.starts_with(['/', '#']))
            {
                now = format!("{to}{rest}");
            }
        }
        now.into()
    }

    /// Renames every qualified ID in some JSON, keys too.
    pub fn apply(&self, json: &mut Json) {
        match json {
            Json::String(text) => *text = self.id(text).to_string(),
            Json::Array(members) => {
                for member in members {
                    self.apply(member);
                }
            }
            Json::Object(entries) => {
                for (key, mut value) in std::mem::take(entries) {
                    self.apply(&mut value);
                    entries.insert(self.id(&key).to_string(), value);
                }
            }
            Json::Null | Json::Bool(_) | Json::Number(_) => {}
        }
    }

    /// Renames an option of the choice that is saved under a key.
    pub fn apply_to_option(&self, key: &str, option: &mut Literal) {
        for RenamedOption { pack, choice, from, to } in &self.options {
            if key.rsplit('/').next() == Some(choice) && is_option(option, pack, from) {
                option.clone_from(to);
            }
        }
    }
}

/// An address as the IDs of issues and competing effects start with it.
fn full(pack: &Id, address: Id) -> Id {
    if address.pack().is_some() { address } else { format!("{pack}:rules/{address}").into() }
}
