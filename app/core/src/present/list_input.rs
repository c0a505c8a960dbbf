//! A value with members that a player adds and takes out, on a copy's row or in the homebrew form.

use sheaf_engine::Literal;
use sheaf_engine::layout::TextKey;
use sheaf_engine::model::{Referent, ValueDecl, ValueType};

use crate::text::{Wording, tr};
use crate::typed::{NumberRule, Wanted};

pub struct ListInput {
    pub label: String,
    /// In their order, with their names.
    pub members: Vec<(Literal, String)>,
    /// What can be added, with its name. `None` where members are typed.
    pub options: Option<Vec<(Literal, String)>>,
    holds_integers: bool,
    is_unique: bool,
}

/// Whether a declaration's members are typed, as opposed to picked.
pub(crate) fn has_typed_members(decl: &ValueDecl) -> bool {
    decl.values.is_empty() && matches!(decl.of, None | Some(Referent::String | Referent::Integer))
}

impl ListInput {
    /// `roots` are those of the declaration's text.
    pub(crate) fn new(
        words: &Wording,
        label: String,
        roots: &[TextKey],
        decl: &ValueDecl,
        value: Option<&Literal>,
    ) -> Self {
        let named = |member: &Literal| (member.clone(), words.member(roots, decl, member));
        let held = value.map_or(&[][..], Literal::members);
        let is_unique = decl.unique || decl.kind == ValueType::Set;
        let options = || {
            let all = words.rules().options_for(decl).into_iter().map(|id| Literal::from(&id));
            let mut options: Vec<_> =
                all.filter(|option| !is_unique || !held.contains(option)).map(|option| named(&option)).collect();
            options.sort_by_cached_key(|(_, name)| name.to_lowercase());
            options
        };
        Self {
            label,
            members: held.iter().map(named).collect(),
            options: (!has_typed_members(decl)).then(options),
            holds_integers: decl.of == Some(Referent::Integer),
            is_unique,
        }
    }

    /// The value with one more member at its end.
    pub fn with(&self, member: Literal) -> Literal {
        Literal::List(self.members.iter().map(|(own, _)| own.clone()).chain([member]).collect())
    }

    pub fn without(&self, position: usize) -> Literal {
        let kept = self.members.iter().enumerate().filter(|(at, _)| *at != position);
        Literal::List(kept.map(|(_, (member, _))| member.clone()).collect())
    }

    /// Typed text as a new member, or why it can't be one.
    pub fn read(&self, text: &str) -> Result<Literal, String> {
        let member = if self.holds_integers {
            match NumberRule::new(0.0, true, Default::default()).signed().read(text) {
                Ok(Wanted::Number(number)) => Literal::number(number),
                Ok(Wanted::Thrown { .. }) => return Err(tr!("typed-not-whole")),
                Err(problem) => return Err(problem.to_string()),
            }
        } else {
            text.into()
        };
        if self.is_unique && self.members.iter().any(|(own, _)| *own == member) {
            return Err(tr!("typed-member-held"));
        }
        Ok(member)
    }
}
