//! Links sets of result bands.

use super::places::texts;
use super::{ANY, At, Linker, NUMBER};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::{Band, BandSet, WrittenBands};

impl Linker<'_> {
    pub(super) fn band_set(&mut self, written: &mut WrittenBands, place: &Place, at: At) {
        let (total, value, bands, bands_at) = match written {
            WrittenBands::List(bands) => (None, None, bands, at),
            WrittenBands::Valued(BandSet { total, value, bands }) => {
                (total.as_mut(), value.as_mut(), bands, at.key("bands"))
            }
        };
        let [_, tallies] = self.situational_and_tallies();
        let place = self.in_any_action(place).with(Root::Item, Type::Dyn).with(Root::Own, Type::Dyn);
        let mut roll = Shape::closed()
            .with("faces", Type::list(Type::Int))
            .with("kept", Type::list(Type::Int))
            .with("empty", Type::Bool)
            .with("total", Type::Int)
            .with("bounded", Type::Int)
            .with("unbounded", Type::Int)
            .with("rolls", Type::Dyn)
            .with("tallies", tallies)
            .with("tags", texts());
        if let Some(total) = total {
            self.formula(total, &place.with(Root::Roll, roll.clone()), NUMBER, at.key("total"));
        }
        if let Some(value) = value {
            let of = self.formula(value, &place.with(Root::Roll, roll.clone()), ANY, at.key("value"));
            roll = roll.with("value", of);
        }
        let place = place.with(Root::Roll, roll);
        for (at, Band { when, tags, id: _, success: _ }) in bands_at.members(bands) {
            self.condition(when, &place, at.key("when"));
            self.tags(tags, at.key("tags"));
        }
    }
}
