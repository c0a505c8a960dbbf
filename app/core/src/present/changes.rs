//! Changes in words. Players think in what is left, though a file counts what is spent.

use sheaf_engine::layout::Subject;
use sheaf_engine::{Difference, Literal};

use super::{Part, SheetView};
use crate::text::{Tense, Wording, tr};

fn count(value: &Literal) -> f64 {
    value.as_number().unwrap_or(f64::from(*value == Literal::Bool(true)))
}

impl SheetView {
    /// The name and size of the supply whose spending a difference counts, if the sheet shows one.
    fn supply(&self, difference: &Difference) -> Option<(String, f64)> {
        let is_it = |subject: &Subject| match (subject, difference) {
            (Subject::Field(shown), Difference::Field { field, .. }) => shown == field,
            (Subject::State { of: holder, key: shown }, Difference::State { of, key, .. }) => {
                (holder, shown) == (of, key)
            }
            _ => false,
        };
        let of_field = self
            .tiles()
            .find(|tile| is_it(&tile.main.shown.subject))
            .and_then(|tile| Some((tile.main.label.clone(), tile.left()?.1)));
        let mut rows = self.parts().flat_map(Part::rows);
        of_field.or_else(|| {
            rows.find_map(|row| {
                let uses = row.uses.as_ref().filter(|uses| is_it(&uses.spent.shown.subject))?;
                Some((
                    uses.label.as_ref().map_or(row.name.clone(), |label| format!("{label} ({})", row.name)),
                    uses.max as f64,
                ))
            })
        })
    }

    pub fn tell(&self, words: &Wording, difference: &Difference, tense: Tense) -> String {
        let spent = match difference {
            Difference::Field { from, to, .. } | Difference::State { from: Some(from), to, .. } => {
                Some((count(from), count(to)))
            }
            _ => None,
        };
        let Some(((from, to), (name, max))) = spent.zip(self.supply(difference)) else {
            return words.difference(difference, tense);
        };
        let when = tense.key();
        let had = max - from;
        let left = max - to;
        if to > from {
            tr!("change-used", when = when, count = to - from, name = name, had = had, left = left)
        } else {
            tr!("change-restored", when = when, count = from - to, name = name, left = left)
        }
    }
}
