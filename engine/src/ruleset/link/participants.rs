//! What an effect knows of participants, since it may act in any action.

use crate::base::{Id, Map, tag_matches};
use crate::formula::{Shape, Type};
use crate::model::{Action, ActionEntry};
use crate::ruleset::Rules;

#[derive(Clone)]
pub(super) struct AnyParticipant {
    /// The type of `participant`.
    pub one: Type,
    /// The type of `participants`. It is open, since the running action may have any roles or none.
    pub by_role: Type,
}

/// A view with every field that some role of some action declares.
pub(super) fn any_participant(rules: &Rules) -> AnyParticipant {
    let of_types = rules.content_types.values().flat_map(|of| &of.actions);
    let entries = of_types.chain(rules.content.values().flat_map(|item| &item.actions));
    let inline = entries.filter_map(|entry| match entry {
        ActionEntry::Inline(action) => Some(action),
        ActionEntry::Use(_) => None,
    });
    let actions: Vec<&Action> = rules.actions.values().chain(inline).map(|action| &**action).collect();
    let mut names = indexmap::IndexSet::<&Id>::new();
    let mut fields = Map::<Type>::default();
    for (name, role) in actions.iter().flat_map(|action| &action.participants) {
        names.insert(name);
        for (path, decl) in &role.fields {
            let own = decl.kind.formula_type();
            let known = fields.entry(path.clone()).or_insert_with(|| own.clone());
            if *known != own {
                *known = Type::Dyn;
            }
        }
    }
    if names.is_empty() {
        return AnyParticipant { one: Type::Dyn, by_role: Type::Dyn };
    }
    // One role's `hp` may be a number, while another has `hp.current`.
    let is_below = |inner: &Id, outer: &Id| inner != outer && tag_matches(outer, inner);
    let mut view = Shape::closed().with("id", Type::Text);
    for (path, of) in &fields {
        if fields.keys().any(|other| is_below(path, other)) {
            continue;
        }
        let is_mixed = fields.keys().any(|other| is_below(other, path));
        view = view.with_nested(path, if is_mixed { Type::Dyn } else { of.clone() });
    }
    let one = Type::from(view);
    let by_role = Shape::open().with_all(names.into_iter().map(|name| (name, Type::list(one.clone()))));
    AnyParticipant { one, by_role: by_role.into() }
}
