//! Linking: one walk over a pack's documents that qualifies each reference, and compiles and
//! type-checks each formula for the place it stands in.
//!
//! It happens before `extends` and `override` mix packs, so every name keeps the meaning it had
//! where it was written.

mod action;
mod change;
mod choice;
mod content;
mod display;
mod effect;
mod follow_up;
mod places;
mod rules;

use std::collections::hash_map::Entry;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::rules::unknown_reference;
use super::{Kind, Rules};
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Formula, Place, Program, SharedNames, Type, check, parse};
use crate::model::{MaybeComputed, Query, Referent, ValueDecl};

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

/// Where a document is in the input. Thousands are loaded, and few are ever spelled out.
#[derive(Clone, Copy, Default)]
pub(super) struct Location<'a> {
    /// Of its pack.
    pub root: &'a str,
    /// `None` for the rules.
    pub item: Option<usize>,
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.item {
            Some(position) => write!(f, "{}/content/{position}", self.root),
            None => write!(f, "{}/rules", self.root),
        }
    }
}

impl From<Location<'_>> for String {
    fn from(location: Location) -> Self {
        location.to_string()
    }
}

/// A formula's text, parsed.
struct Known {
    program: Arc<Program>,
    /// Where it last passed its check, and with which type.
    checked: Option<(Place, Type)>,
}

pub(super) struct Linker<'a> {
    rules: &'a Rules,
    pack: &'a Id,
    names: SharedNames,
    problems: Problems,
    /// The document being walked.
    path: Location<'a>,
    programs: FxHashMap<Arc<str>, Known>,
    formulas_seen: usize,
    places: places::Remembered,
}

impl<'a> Linker<'a> {
    pub fn new(rules: &'a Arc<Rules>, pack: &'a Id) -> Self {
        Self {
            names: rules.shared_names(pack),
            rules,
            pack,
            problems: Problems::default(),
            path: Location::default(),
            programs: FxHashMap::default(),
            formulas_seen: 0,
            places: places::Remembered::default(),
        }
    }

    /// The problems, and the number of formulas, that it has come upon.
    pub fn findings(self) -> (Problems, usize) {
        (self.problems, self.formulas_seen)
    }

    fn report(&mut self, error: Error) {
        self.problems.references.push(error.with("pack", self.pack).at(self.path));
    }

    fn unknown(&mut self, kind: impl serde::Serialize, id: &str) {
        self.report(unknown_reference(kind, id));
    }

    fn formula_error(&mut self, formula: &Literal, cause: &Error) {
        let error = Error::new(ErrorCode::FormulaError)
            .with("cause", cause.code)
            .with("pack", self.pack)
            .with("formula", formula);
        self.problems.formulas.push(error.with("detail", &cause.data).at(self.path));
    }

    fn reference(&mut self, kind: Kind, id: &mut Id) {
        if let Err(error) = self.rules.qualify(kind, self.pack, id) {
            self.report(error);
        }
    }

    fn references<'i>(&mut self, kind: Kind, ids: impl IntoIterator<Item = &'i mut Id>) {
        for id in ids {
            self.reference(kind, id);
        }
    }

    /// Qualifies the keys of a map.
    fn keys<T>(&mut self, kind: Kind, map: &mut crate::base::Map<T>) {
        for (mut key, value) in std::mem::take(map) {
            self.reference(kind, &mut key);
            map.insert(key, value);
        }
    }

    /// Parses and checks a formula, and gives its type.
    fn formula(&mut self, formula: &mut Formula, place: &Place, wanted: &[Type]) -> Type {
        let found = match formula.written() {
            Literal::Text(text) => self.parse_and_check(text.clone(), formula, place),
            Literal::Bool(_) => Ok(Type::Bool),
            Literal::Int(_) => Ok(Type::Int),
            Literal::Decimal(_) => Ok(Type::Decimal),
            Literal::List(_) | Literal::Other(_) => Ok(Type::list(Type::Dyn)),
        };
        found.and_then(|found| found.require(wanted).map(|()| found)).unwrap_or_else(|cause| {
            self.formula_error(formula.written(), &cause);
            Type::Dyn
        })
    }

    fn parse_and_check(&mut self, text: Arc<str>, formula: &mut Formula, place: &Place) -> Result<Type, Error> {
        self.formulas_seen += 1;
        let names = self.rules.names(self.pack);
        let Known { program, checked } = match self.programs.entry(text) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let program = Arc::new(Program::deferred(parse(new.key())?, self.names.clone()));
                new.insert(Known { program, checked: None })
            }
        };
        formula.set_program(program.clone());
        match checked {
            Some((there, found)) if there.is(place) => Ok(found.clone()),
            _ => check(program.tree(), place, &names).inspect(|found| *checked = Some((place.clone(), found.clone()))),
        }
    }

    fn formulas<'f>(&mut self, formulas: impl IntoIterator<Item = &'f mut Formula>, place: &Place, wanted: &[Type]) {
        for formula in formulas {
            self.formula(formula, place, wanted);
        }
    }

    fn condition<'f>(&mut self, formulas: impl IntoIterator<Item = &'f mut Formula>, place: &Place) {
        self.formulas(formulas, place, &[Type::Bool]);
    }

    /// Parameters passed on to an action, where `null` leaves one out.
    fn arguments<'f>(&mut self, formulas: impl IntoIterator<Item = &'f mut Formula>, place: &Place) {
        let mut place = place.clone();
        place.nullable = true;
        self.formulas(formulas, &place, ANY);
    }

    fn computed_tags(&mut self, tags: &mut [MaybeComputed<Id>], place: &Place) {
        for tag in tags {
            if let MaybeComputed::Computed { formula } = tag {
                self.formula(formula, place, &[Type::Text, Type::list(Type::Text)]);
            }
        }
    }

    fn require_declared<'t>(&mut self, tags: impl IntoIterator<Item = &'t Id>) {
        let packs = &self.rules.packs;
        for tag in tags {
            if !packs[self.pack].scope.iter().any(|pack| packs[pack].tags.contains(tag)) {
                self.report(Error::new(ErrorCode::UnknownTag).with("tag", tag));
            }
        }
    }

    /// Qualifies a query's type, and gives the type of its candidates.
    fn query_type(&mut self, of: &mut Id) -> Type {
        match of.as_str() {
            "field" => places::FIELD.clone(),
            "template" => Type::Dyn,
            _ => {
                self.reference(Kind::ContentType, of);
                self.item_type(of)
            }
        }
    }

    fn query(&mut self, query: &mut Query, place: &Place) -> Type {
        let item = self.query_type(&mut query.of);
        self.condition(&mut query.condition, &place.with(crate::formula::Root::Item, item.clone()));
        item
    }

    /// A query that may read nothing but its candidate.
    fn content_only_query(&mut self, query: &mut Query) {
        self.query(query, &Place::only(crate::formula::Root::Item, Type::Dyn));
    }

    /// A declaration, whose default and bounds stand in `place`.
    fn declaration(&mut self, decl: &mut ValueDecl, place: &Place) {
        if let Some(Referent::Content(of)) = &mut decl.of {
            self.query_type(of);
        }
        if let Some(members) = &decl.members {
            self.require_declared(members.under.iter().chain(&members.tags).chain(&members.except));
        }
        self.formulas(decl.min.iter_mut().chain(&mut decl.max), place, NUMBER);
        if let Some(mut default) = decl.default.take() {
            self.value(&mut default, decl, place);
            decl.default = Some(default);
        }
    }

    /// A value written for a declaration: a formula, an ID to qualify, or plain text.
    fn value(&mut self, value: &mut Formula, decl: &ValueDecl, place: &Place) {
        if decl.kind.takes_formulas() {
            self.formula(value, place, &[decl.kind.formula_type()]);
        } else if matches!(decl.of, Some(Referent::Field | Referent::Content(_))) {
            *value = self.qualified(value.written(), decl).into();
        }
    }

    fn qualified(&mut self, written: &Literal, decl: &ValueDecl) -> Literal {
        let kind = match decl.of {
            Some(Referent::Field) => Kind::Field,
            Some(Referent::Content(_)) => Kind::Content,
            _ => return written.clone(),
        };
        if let Literal::List(members) = written {
            return Literal::List(members.iter().map(|member| self.qualified(member, decl)).collect());
        }
        let Some(mut id) = written.as_id().filter(|id| !id.is_empty() && !self.rules.is_foreign(id)) else {
            return written.clone();
        };
        self.reference(kind, &mut id);
        (&id).into()
    }
}
