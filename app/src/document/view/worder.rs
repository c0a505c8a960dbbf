//! What the parts of a view are made from. Most of a sheet is out of sight, so a part is worded when it is first read.

use std::cell::LazyCell;
use std::rc::Rc;

use sheaf_engine::layout::{Extras, View};
use sheaf_engine::{Evaluation, Sheet};

use crate::store::Game;
use crate::text::{Texts, Wording};

/// Something that is made when it is first read.
pub type Later<T> = LazyCell<T, Box<dyn FnOnce() -> T>>;

pub(super) struct Material {
    evaluation: Rc<Evaluation>,
    game: Rc<Game>,
    texts: Texts,
    sheet: Sheet,
    mode: View,
}

pub(super) struct Worder<'a> {
    pub words: Wording<'a>,
    pub evaluation: &'a Evaluation,
    pub extras: &'a Extras,
    pub sheet: &'a Sheet,
    pub mode: View,
    material: &'a Rc<Material>,
}

impl Material {
    pub fn new(evaluation: Rc<Evaluation>, game: Rc<Game>, mode: View) -> Rc<Self> {
        Rc::new(Self { texts: Texts::of(evaluation.rules()), sheet: evaluation.sheet(), evaluation, game, mode })
    }

    pub fn worder<'a>(self: &'a Rc<Self>) -> Worder<'a> {
        let Self { evaluation, game, texts, sheet, mode } = &**self;
        let words = Wording::with(evaluation, texts.clone());
        Worder { words, evaluation, extras: &game.extras, sheet, mode: *mode, material: self }
    }
}

impl Worder<'_> {
    pub fn later<T>(&self, word: impl FnOnce(&Worder) -> T + 'static) -> Later<T> {
        let material = self.material.clone();
        LazyCell::new(Box::new(move || word(&material.worder())))
    }
}
