//! Linking: one walk over a pack's documents that qualifies each reference, and compiles and
//! type-checks each formula for the place it stands in.
//!
//! It happens before `extends` and `override` mix packs, so every name keeps the meaning it had
//! where it was written.
//!
//! The walk names every key and every variant of the model, so that a new one doesn't compile until it is linked or
//! passed over. For homebrew it also notes its [`Mentions`], which is all that an upgrade knows of the format's keys.

#![warn(clippy::wildcard_enum_match_arm)]

mod action;
mod aura;
mod bands;
mod change;
mod choice;
mod content;
mod display;
mod effect;
mod follow_up;
mod grant;
mod params;
mod participants;
mod places;
mod rules;
mod situational;

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::location::{At, Location};
use super::rules::unknown_reference;
use super::{Kind, Mention, Mentions, Rules, presets};
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Formula, Place, Program, Root, SharedNames, Type, check, parse};
use crate::model::{MaybeComputed, Query, Range, Referent, TagMembers, ValueDecl};

const ANY: &[Type] = &[Type::Dyn];
const INT: &[Type] = &[Type::Int];
const NUMBER: &[Type] = &[Type::Decimal];
const TEXT: &[Type] = &[Type::Text];

/// What went wrong. Formula problems are only worth reporting once every reference resolves.
#[derive(Default)]
pub(super) struct Problems {
    pub references: Vec<Error>,
    pub formulas: Vec<Error>,
}

/// The value of a key that has some number of formulas or IDs: one, an optional one, a list or a map.
trait Holds<T> {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut T, At));
}

impl Holds<Formula> for Formula {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut Formula, At)) {
        visit(self, at);
    }
}

impl Holds<Id> for Id {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut Id, At)) {
        visit(self, at);
    }
}

impl<T, H: Holds<T>> Holds<T> for Option<H> {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut T, At)) {
        if let Some(value) = self {
            value.each(at, visit);
        }
    }
}

impl<T, H: Holds<T>> Holds<T> for Vec<H> {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut T, At)) {
        for (at, member) in at.members(self) {
            member.each(at, visit);
        }
    }
}

impl<T, H: Holds<T>> Holds<T> for Map<H> {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut T, At)) {
        for (at, _, value) in at.entries(self) {
            value.each(at, visit);
        }
    }
}

/// The formula that stands in place of a written value, if one does.
impl<T> Holds<Formula> for MaybeComputed<T> {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut Formula, At)) {
        match self {
            Self::Computed { formula } => visit(formula, at.key("formula")),
            Self::Written(_) => {}
        }
    }
}

impl Holds<Formula> for Range {
    fn each(&mut self, at: At, visit: &mut dyn FnMut(&mut Formula, At)) {
        let Range { min, max } = self;
        min.each(at.key("min"), visit);
        max.each(at.key("max"), visit);
    }
}

pub(super) struct Linker<'a> {
    rules: &'a Rules,
    pack: &'a Id,
    names: SharedNames,
    /// The document being walked.
    location: Location,
    /// Formulas with the same text share one program.
    programs: FxHashMap<Arc<str>, Arc<Program>>,
    places: places::Remembered,
    pub problems: Problems,
    pub formula_count: usize,
    /// These can be checked only when everything is merged.
    pub presets: Vec<presets::Written>,
    /// These are noted only for homebrew.
    pub mentions: Option<Mentions>,
}

impl<'a> Linker<'a> {
    pub fn new(rules: &'a Arc<Rules>, pack: &'a Id) -> Self {
        Self {
            names: rules.shared_names(pack),
            rules,
            pack,
            location: Location::default(),
            programs: FxHashMap::default(),
            places: places::Remembered::default(),
            problems: Problems::default(),
            formula_count: 0,
            presets: Vec::new(),
            mentions: None,
        }
    }

    fn mention(&mut self, mention: Mention, at: At) {
        if let Some(mentions) = &mut self.mentions {
            mentions.values.insert(self.location.written(at), mention);
        }
    }

    /// Notes what the key of the entry at `at` is.
    fn mention_key(&mut self, mention: Mention, at: At) {
        if let Some(mentions) = &mut self.mentions {
            mentions.keys.insert(self.location.written(at), mention);
        }
    }

    fn mention_all(&mut self, mention: Mention, ids: &mut impl Holds<Id>, at: At) {
        ids.each(at, &mut |_, at| self.mention(mention, at));
    }

    fn report(&mut self, error: Error, at: At) {
        self.problems.references.push(self.location.place(error.with("pack", self.pack), at));
    }

    fn unknown(&mut self, kind: impl serde::Serialize, id: &str, at: At) {
        self.report(unknown_reference(kind, id), at);
    }

    fn formula_error(&mut self, formula: &Literal, cause: &Error, at: At) {
        let error = Error::new(ErrorCode::FormulaError)
            .with("cause", cause.code)
            .with("pack", self.pack)
            .with("formula", formula)
            .with("detail", &cause.data);
        self.problems.formulas.push(self.location.place(error, at));
    }

    fn qualify(&mut self, kind: Kind, id: &mut Id, at: At) {
        if let Err(error) = self.rules.qualify(kind, self.pack, id) {
            self.report(error, at);
        }
    }

    fn references(&mut self, kind: Kind, ids: &mut impl Holds<Id>, at: At) {
        ids.each(at, &mut |id, at| {
            self.mention(Mention::Reference(kind), at);
            self.qualify(kind, id, at);
        });
    }

    /// Links a map whose keys are references. `link` is given each entry's qualified key, its value and its place.
    fn keyed<T>(&mut self, kind: Kind, map: &mut Map<T>, at: At, mut link: impl FnMut(&mut Self, &Id, &mut T, At)) {
        for (written, mut value) in std::mem::take(map) {
            let at = at.key(&written);
            let mut key = written.clone();
            self.mention_key(Mention::Reference(kind), at);
            self.qualify(kind, &mut key, at);
            link(self, &key, &mut value, at);
            map.insert(key, value);
        }
    }

    /// Parses and checks a formula, and gives its type.
    fn formula(&mut self, formula: &mut Formula, place: &Place, wanted: &[Type], at: At) -> Type {
        self.mention(Mention::Formula, at);
        let found = match formula.written() {
            Literal::Text(text) => self.parse_and_check(text.clone(), formula, place),
            Literal::Bool(_) => Ok(Type::Bool),
            Literal::Int(_) => Ok(Type::Int),
            Literal::Decimal(_) => Ok(Type::Decimal),
            Literal::List(_) | Literal::Other(_) => Ok(Type::list(Type::Dyn)),
        };
        found.and_then(|found| found.require(wanted).map(|()| found)).unwrap_or_else(|cause| {
            self.formula_error(formula.written(), &cause, at);
            Type::Dyn
        })
    }

    fn parse_and_check(&mut self, text: Arc<str>, formula: &mut Formula, place: &Place) -> Result<Type, Error> {
        self.formula_count += 1;
        let program = match self.programs.entry(text) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let program = Program::deferred(parse(new.key())?, self.names.clone());
                new.insert(Arc::new(program))
            }
        };
        formula.set_program(program.clone());
        check(program.tree(), place, &self.rules.names(self.pack))
    }

    fn formulas(&mut self, formulas: &mut impl Holds<Formula>, place: &Place, wanted: &[Type], at: At) {
        formulas.each(at, &mut |formula, at| {
            self.formula(formula, place, wanted, at);
        });
    }

    fn condition(&mut self, formulas: &mut impl Holds<Formula>, place: &Place, at: At) {
        self.formulas(formulas, place, &[Type::Bool], at);
    }

    /// Links parameters that are passed on to an action, where `null` leaves one out.
    fn arguments(&mut self, formulas: &mut Map<Formula>, place: &Place, at: At) {
        let mut place = place.clone();
        place.nullable = true;
        self.formulas(formulas, &place, ANY, at);
    }

    fn tags(&mut self, tags: &mut impl Holds<Id>, at: At) {
        self.mention_all(Mention::Tag, tags, at);
    }

    /// Links tags that some pack in scope has to declare.
    fn declared_tags(&mut self, tags: &mut impl Holds<Id>, at: At) {
        tags.each(at, &mut |tag, at| {
            self.mention(Mention::Tag, at);
            let packs = &self.rules.packs;
            if !packs[self.pack].scope.iter().any(|pack| packs[pack].tags.contains(tag)) {
                self.report(Error::new(ErrorCode::UnknownTag).with("tag", tag), at);
            }
        });
    }

    fn computed_tags(&mut self, tags: &mut [MaybeComputed<Id>], place: &Place, at: At) {
        for (at, tag) in at.members(tags) {
            match tag {
                MaybeComputed::Written(tag) => self.tags(tag, at),
                MaybeComputed::Computed { formula } => {
                    self.formulas(formula, place, &[Type::Text, places::texts()], at.key("formula"));
                }
            }
        }
    }

    /// Qualifies a query's type, and gives the type of its candidates.
    fn query_type(&mut self, of: &mut Id, at: At) -> Type {
        match of.as_str() {
            "field" => places::FIELD.clone(),
            "template" => Type::Dyn,
            _ => {
                self.references(Kind::ContentType, of, at);
                self.item_type(of)
            }
        }
    }

    fn query(&mut self, query: &mut Query, place: &Place, at: At) -> Type {
        let Query { of, condition } = query;
        let item = self.query_type(of, at.key("type"));
        self.condition(condition, &place.with(Root::Item, item.clone()), at.key("where"));
        item
    }

    /// Links a query that may read nothing but its candidate.
    fn content_only_query(&mut self, query: &mut Query, at: At) {
        self.query(query, &Place::only(Root::Item, Type::Dyn), at);
    }

    /// Links a declaration whose default and bounds stand in `place`.
    fn declaration(&mut self, decl: &mut ValueDecl, place: &Place, at: At) {
        // What a condition sees depends on what is declared, so the caller links it.
        let ValueDecl {
            of,
            members,
            default,
            min,
            max,
            kind: _,
            values: _,
            required: _,
            optional: _,
            label: _,
            condition: _,
            takes: _,
            open: _,
            unique: _,
            per_copy: _,
        } = decl;
        if let Some(Referent::Content(of)) = of {
            self.query_type(of, at.key("of"));
        }
        if let Some(TagMembers { under, tags, except }) = members {
            let at = at.key("members");
            self.declared_tags(under, at.key("under"));
            self.declared_tags(tags, at.key("tags"));
            self.declared_tags(except, at.key("except"));
        }
        self.formulas(min, place, NUMBER, at.key("min"));
        self.formulas(max, place, NUMBER, at.key("max"));
        if let Some(mut default) = default.take() {
            self.value(&mut default, decl, place, at.key("default"));
            decl.default = Some(default);
        }
    }

    /// Links an item field or a state key. Its `where` reads only the candidate.
    fn stored_declaration(&mut self, decl: &mut ValueDecl, place: &Place, at: At) {
        self.declaration(decl, place, at);
        if decl.condition.is_none() {
            return;
        }
        let (of, candidate) = match &decl.of {
            Some(Referent::Field) => ("field".into(), places::FIELD.clone()),
            Some(Referent::Content(of)) => (of.clone(), self.item_type(of)),
            Some(Referent::Tag | Referent::String | Referent::Integer | Referent::ContentType) | None => {
                let nothing = Place::only(Root::Item, Type::Dyn).without(Root::Item);
                return self.condition(&mut decl.condition, &nothing, at.key("where"));
            }
        };
        self.condition(&mut decl.condition, &Place::only(Root::Item, candidate), at.key("where"));
        decl.takes = Some(Box::new(Query { of, condition: decl.condition.clone() }));
    }

    /// Links a value written for a declaration: a formula, an ID to qualify, or plain text.
    fn value(&mut self, value: &mut Formula, decl: &ValueDecl, place: &Place, at: At) {
        if decl.kind.takes_formulas() {
            self.formula(value, place, &[decl.kind.formula_type()], at);
        } else if decl.of.is_some() {
            *value = self.qualified(value.written(), decl, at).into();
        }
    }

    fn qualified(&mut self, written: &Literal, decl: &ValueDecl, at: At) -> Literal {
        if let Literal::List(members) = written {
            return Literal::List(
                at.members(members.iter()).map(|(at, member)| self.qualified(member, decl, at)).collect(),
            );
        }
        let kind = match decl.of {
            Some(Referent::Field) => Kind::Field,
            Some(Referent::Content(_)) => Kind::Content,
            Some(Referent::Tag) => {
                self.mention(Mention::Tag, at);
                return written.clone();
            }
            Some(Referent::ContentType) => {
                self.mention(Mention::Reference(Kind::ContentType), at);
                return written.clone();
            }
            Some(Referent::String | Referent::Integer) | None => return written.clone(),
        };
        let Some(mut id) = written.as_id().filter(|id| !id.is_empty() && !self.rules.is_foreign(id)) else {
            return written.clone();
        };
        self.references(kind, &mut id, at);
        (&id).into()
    }
}
