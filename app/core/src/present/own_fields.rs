//! The item fields that one copy may have its own values of.

use sheaf_engine::Literal;
use sheaf_engine::layout::{Row, Shown, Subject};
use sheaf_engine::model::{ValueType, Visibility};

use super::{Later, ListInput, TileView, ViewBuilder};
use crate::document::Edit;

pub struct OwnField {
    /// Its input starts from the value that counts, whether the copy's or the item's.
    pub tile: TileView,
    /// Whether the copy has a value of its own.
    pub is_set: bool,
    /// What edits a `list`, which no tile does.
    pub list: Option<Later<ListInput>>,
}

impl OwnField {
    /// Gives the copy the item's value again.
    pub fn reset(&self) -> Option<Edit> {
        Edit::set(&self.tile.main.shown, Literal::from(sheaf_engine::Json::Null))
    }
}

impl ViewBuilder<'_> {
    pub(super) fn own_field(&self, row: &Row, mut shown: Shown) -> Option<OwnField> {
        let Subject::OwnField { key, .. } = &shown.subject else { return None };
        let rules = self.words.rules();
        let decl = rules.content_types.get(&row.content_type)?.fields.get(key)?;
        let hints = rules.display.types.get(&row.content_type).and_then(|hints| hints.fields.get(key));
        let input = shown.input.as_mut()?;
        let is_set = input.saved.is_some();
        input.saved = shown.value.clone().ok().flatten();
        let mut tile = self.alone(shown);
        if hints.is_some_and(|hints| hints.hidden) {
            tile.visibility = Visibility::Background;
        }
        let list = (decl.kind == ValueType::List).then(|| {
            let decl = decl.clone();
            let shown = tile.main.shown.clone();
            self.later(move |builder| {
                let value = shown.value.as_ref().ok().and_then(Option::as_ref);
                ListInput::new(&builder.words, builder.words.label(&shown), &shown.text, &decl, value)
            })
        });
        Some(OwnField { tile, is_set, list })
    }
}
