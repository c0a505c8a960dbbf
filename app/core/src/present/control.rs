//! How a value is drawn, on the screen and on paper.

use sheaf_engine::model::{ValueType, Widget};

use super::TileView;

/// More marks than this are no longer read at a glance.
const MOST_MARKS: f64 = 24.0;
/// A pool up to this size is pips.
pub const MOST_PIPS: f64 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Control {
    /// A value that is only read.
    Figure,
    Stepper,
    Pool,
    Marks(MarkShape, i64),
    Checkbox,
    Select,
    Dice,
    Paragraph,
    Chips,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MarkShape {
    Dots,
    /// Holds the length of a box's side.
    Boxes(f32),
    Clock,
}

impl TileView {
    pub fn control(&self, is_editing: bool) -> Control {
        let shown = &self.main.shown;
        let max = self.max.as_ref().and_then(|max| max.shown.number());
        let length = max
            .or(shown.bounds.max)
            .map(|length| length.max(shown.number().unwrap_or(0.0)))
            .filter(|length| (1.0..=MOST_MARKS).contains(length));
        let pips = max.is_some_and(|max| max <= MOST_PIPS)
            && shown.kind == ValueType::Integer
            && shown.rolls.is_empty()
            && shown.bounds.min.is_none_or(|min| min >= 0.0);
        match (shown.widget, length.map(|length| length as i64)) {
            _ if shown.value.is_err() => Control::Figure,
            _ if shown.kind == ValueType::Set => Control::Chips,
            (Widget::Track, Some(length)) => {
                Control::Marks(if shown.clock { MarkShape::Clock } else { MarkShape::Boxes(16.0) }, length)
            }
            (Widget::Dots, Some(length)) => Control::Marks(MarkShape::Dots, length),
            (Widget::Checkbox, _) => Control::Checkbox,
            _ if shown.kind == ValueType::String => Control::Paragraph,
            _ if shown.input.is_none() => Control::Figure,
            (Widget::Select, _)
                if shown.input.as_ref().is_some_and(|input| !input.options.is_empty())
                    || shown.bounds.min.and(shown.bounds.max).is_some() =>
            {
                Control::Select
            }
            _ if shown.kind == ValueType::Dice => Control::Dice,
            _ if !shown.kind.is_numeric() => Control::Paragraph,
            (_, Some(length)) if pips => Control::Marks(MarkShape::Dots, length),
            _ if max.is_some() && !is_editing => Control::Pool,
            _ if is_editing || shown.rolls.is_empty() => Control::Stepper,
            _ => Control::Figure,
        }
    }
}
