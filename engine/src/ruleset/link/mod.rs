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

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Kind, Rules};
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Formula, Place, Program, Type, check, parse};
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

pub(super) struct Linker<'a> {
    rules: &'a Rules,
    pack: &'a Id,
    problems: &'a mut Problems,
    /// The document being walked.
    path: String,
    programs: FxHashMap<Arc<str>, Arc<Program>>,
    formulas_seen: usize,
    places: places::Remembered,
}

impl<'a> Linker<'a> {
    pub fn new(rules: &'a Rules, pack: &'a Id, problems: &'a mut Problems) -> Self {
        Self {
            rules,
            pack,
            problems,
            path: String::new(),
            programs: FxHashMap::default(),
            formulas_seen: 0,
            places: places::Remembered::default(),
        }
    }

    pub fn formulas_seen(&self) -> usize {
        self.formulas_seen
    }

    fn report(&mut self, error: Error) {
        self.problems.references.push(error.with("pack", self.pack).at(&self.path));
    }

    fn unknown(&mut self, kind: impl serde::Serialize, id: &str) {
        self.report(Error::new(ErrorCode::UnknownReference).with("id", id).with("kind", kind));
    }

    fn formula_error(&mut self, formula: &Literal, cause: &Error) {
        let error = Error::new(ErrorCode::FormulaError)
            .with("cause", cause.code)
            .with("pack", self.pack)
            .with("formula", formula);
        self.problems.formulas.push(error.with("detail", &cause.data).at(&self.path));
    }

    fn reference(&mut self, kind: Kind, id: &mut Id) {
        match self.rules.resolve(kind, self.pack, id) {
            Some(qualified) => *id = qualified,
            None => self.unknown(kind, id),
        }
    }

    fn references<'i>(&mut self, kind: Kind, ids: impl IntoIterator<Item = &'i mut Id>) {
        ids.into_iter().for_each(|id| self.reference(kind, id));
    }

    /// Qualifies the keys of a map.
    fn keys<T>(&mut self, kind: Kind, map: &mut crate::base::Map<T>) {
        for (mut key, value) in std::mem::take(map) {
            self.reference(kind, &mut key);
            map.insert(key, value);
        }
    }

    /// Compiles and checks a formula, and gives its type.
    fn formula(&mut self, formula: &mut Formula, place: &Place, wanted: &[Type]) -> Type {
        let found = match formula.written() {
            Literal::Text(text) => self.compile(text.clone()).and_then(|program| {
                formula.set_program(program.clone());
                check(program.tree(), place, &self.rules.names(self.pack))
            }),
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

    fn compile(&mut self, text: Arc<str>) -> Result<Arc<Program>, Error> {
        self.formulas_seen += 1;
        if let Some(program) = self.programs.get(&text) {
            return Ok(program.clone());
        }
        let program = Arc::new(Program::compile(parse(&text)?, &self.rules.names(self.pack)));
        self.programs.insert(text, program.clone());
        Ok(program)
    }

    fn formulas<'f>(&mut self, formulas: impl IntoIterator<Item = &'f mut Formula>, place: &Place, wanted: &[Type]) {
        formulas.into_iter().for_each(|formula| drop(self.formula(formula, place, wanted)));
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
            "field" => places::field_shape().into(),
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
        } else {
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
