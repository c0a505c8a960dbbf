//! Whose picks a call of `picksOf` or `grantedPicksOf` reads.

use super::compile::unknown_name;
use super::evaluate::no_such_key;
use super::function::{Function, unknown_function};
use super::{Bindings, Expr, Host, Names, Root, Value, names_rules};
use crate::base::{Error, Id};

#[derive(Debug)]
pub(super) enum PicksOf {
    /// A choice of the formula's owner.
    Own(Id),
    /// A choice of content that the owner grants, by its prefixed key.
    Granted(Id),
    Rules(Id),
    Content {
        content: Id,
        choice: Id,
    },
}

/// The call's owner, if it names one, and its choice. Both must be written out.
pub(super) fn written_arguments<'a>(function: &Id, args: &'a [Expr]) -> Result<(Option<&'a str>, &'a str), Error> {
    match args {
        [Expr::String { value: choice }] => Ok((None, choice)),
        [Expr::String { value: owner }, Expr::String { value: choice }] => Ok((Some(owner), choice)),
        _ => Err(Error::mismatch().with("function", function)),
    }
}

impl PicksOf {
    pub fn compile(function: Function, name: &Id, args: &[Expr], names: &dyn Names) -> Result<Self, Error> {
        let (owner, choice) = written_arguments(name, args)?;
        let Some(owner) = owner else { return Ok(Self::Own(choice.into())) };
        if function == Function::PicksOf && names_rules(owner) {
            return Ok(Self::Rules(choice.into()));
        }
        let content = names.content(owner).ok_or_else(|| unknown_name(owner))?;
        if function == Function::GrantedPicksOf {
            return Ok(Self::Granted(format!("{content}/{choice}").into()));
        }
        Ok(Self::Content { content, choice: choice.into() })
    }

    pub fn evaluate(&self, host: &dyn Host, roots: &Bindings) -> Result<Value, Error> {
        let unbound = || unknown_function("picksOf");
        match self {
            Self::Own(key) => {
                roots.get(Root::OwnPicks).ok_or_else(unbound)?.get(key).cloned().ok_or_else(|| no_such_key(key))
            }
            Self::Granted(key) => {
                let own = roots.get(Root::OwnPicks).ok_or_else(|| unknown_function("grantedPicksOf"))?;
                Ok(own.get(key).cloned().unwrap_or_else(|| Value::List(Default::default())))
            }
            Self::Rules(choice) => host.rules_picks(choice).ok_or_else(unbound),
            Self::Content { content, choice } => host.content_picks(content, choice).ok_or_else(unbound),
        }
    }
}
