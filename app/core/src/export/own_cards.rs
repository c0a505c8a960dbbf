//! The player's own cards as pieces.

use super::pieces::{Column, End, Marks, plain};
use super::sheet::{MOST_BOXES, roll};
use super::typeset::{BODY, NOTE};
use crate::cards::Component;
use crate::document::Document;
use crate::present::{MarkShape, OwnCardView};
use crate::text::{plain_number, tr};

fn out_of(has: f64, max: f64) -> End {
    End::Blank(format!("{} / {}", plain_number(has), plain_number(max)))
}

pub(super) fn card(column: &mut Column, document: &Document, view: &OwnCardView) {
    let card = &view.card;
    column.paragraph(&plain(&card.description), NOTE);
    for component in &card.components {
        match component {
            Component::Fields => {
                for (name, text) in card.fields.iter().map(|field| (&field.label, field.lines.join("\n"))) {
                    column.paragraph(name, NOTE);
                    column.lead();
                    if text.is_empty() { column.line_to_write_on() } else { column.paragraph(&text, BODY) }
                }
            }
            Component::Values => {
                for (value, total) in card.values.iter().zip(&view.values) {
                    column.row(
                        None,
                        &value.name,
                        &End::Text(total.as_ref().map(|(total, _)| plain_number(*total)).unwrap_or_default()),
                    );
                }
            }
            Component::Rolls => {
                for own in view.every_roll() {
                    let name = own
                        .value
                        .iter()
                        .flatten()
                        .fold(own.request.title.clone(), |name, value| format!("{name} {value}"));
                    if !roll(column, document, &name, &own.request) {
                        column.paragraph(&name, BODY);
                    }
                }
            }
            Component::Modifiers => {
                for (own, bonus) in card.modifiers.iter().zip(&view.bonuses) {
                    column.row(Some(own.active), &own.name, &End::Text(bonus.clone()));
                }
            }
            Component::Consumables => {
                for (own, supply) in card
                    .consumables
                    .iter()
                    .zip(&view.supplies)
                    .filter_map(|(own, supply)| Some((own, supply.as_ref().ok()?)))
                {
                    let end = match supply.max {
                        max if max.fract() == 0.0 && (1..=MOST_BOXES).contains(&(max as i64)) => {
                            End::Marks(Marks { shape: MarkShape::Dots, length: max as i64, filled: supply.left as i64 })
                        }
                        max => out_of(supply.left, max),
                    };
                    column.row(None, &own.name, &end);
                }
            }
            Component::Inventory => {
                for item in &card.inventory {
                    column.row(
                        None,
                        &item.name,
                        &item
                            .quantity
                            .map_or(End::Text(String::new()), |count| End::Blank(format!("× {}", plain_number(count)))),
                    );
                }
            }
            Component::Health => {
                for vitals in view.vitals.iter().flatten() {
                    column.row(None, &tr!("print-health"), &out_of(vitals.current, vitals.max));
                }
            }
            Component::Events => {}
        }
    }
    // A card that is only a name, such as an aspect, is still on the sheet.
    if column.pieces.is_empty() {
        column.line_to_write_on();
    }
}
