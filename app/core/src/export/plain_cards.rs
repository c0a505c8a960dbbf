//! A player's own card as text.

use crate::cards::Component;
use crate::document::Document;
use crate::features::roll::RollPreview;
use crate::present::{OwnCardView, OwnRollView};
use crate::text::tr;

pub(super) fn lines(document: &Document, view: &OwnCardView) -> Vec<String> {
    let card = &view.card;
    let line = |name: &str, text: Result<String, &String>| format!("{name}: {}", text.unwrap_or_else(String::clone));
    let mut lines: Vec<String> = view.problems.iter().map(|problem| problem.with_line()).collect();
    lines.push(card.description.clone());
    for component in &card.components {
        match component {
            Component::Fields => {
                lines.extend(card.fields.iter().map(|field| line(&field.label, Ok(field.lines.join(", ")))))
            }
            Component::Values => {
                let shown = card.values.iter().zip(&view.values).filter(|(value, _)| !value.hidden);
                lines.extend(
                    shown.map(|(value, total)| line(&value.name, total.as_ref().map(|(total, _)| total.to_string()))),
                );
            }
            Component::Rolls => {
                lines.extend(view.rolls.iter().flat_map(|own| roll(document, own, card.grid.is_some())))
            }
            Component::Modifiers => {
                for (modifier, bonus) in card.modifiers.iter().zip(&view.bonuses).filter(|(own, _)| own.item.is_none())
                {
                    let state = if modifier.active { tr!("card-is-on") } else { tr!("effect-off") };
                    lines.push(format!("{} ({bonus}): {state}", modifier.name));
                }
            }
            Component::Consumables => lines.extend(card.consumables.iter().zip(&view.supplies).map(|(own, supply)| {
                line(&own.name, supply.as_ref().map(|supply| tr!("uses-left", left = supply.left, max = supply.max)))
            })),
            Component::Inventory => lines.extend(card.inventory.iter().map(|item| {
                let on = item.switches.iter().filter(|switch| switch.on).map(|switch| format!(" ({})", switch.label));
                [item.name.clone()]
                    .into_iter()
                    .chain(item.quantity.map(|count| format!(" × {count}")))
                    .chain(on)
                    .collect()
            })),
            Component::Health => lines.extend(view.vitals.iter().map(|vitals| {
                let text = vitals
                    .as_ref()
                    .map(|own| tr!("card-vitals", current = own.current, max = own.max, temp = own.temp));
                line(&tr!("card-health"), text)
            })),
            Component::Events => lines.push(line(&tr!("card-events"), Ok(card.events.join(", ")))),
        }
    }
    lines
}

fn roll(document: &Document, view: &OwnRollView, is_in_grid: bool) -> Vec<String> {
    let preview = RollPreview::plain(document, &view.request);
    let value = view.value.clone().map(|value| value.unwrap_or_else(|problem| problem));
    let dice = preview.bonus.filter(|_| is_in_grid).or(preview.dice);
    let dice = if value.is_some() { dice.map(|dice| format!("({dice})")) } else { dice };
    let heading: Vec<String> = [view.request.label.clone()].into_iter().chain(value).chain(dice).collect();
    let notes = preview.includes.into_iter().chain(preview.off).chain(preview.changes).map(|sentence| sentence.text);
    let under =
        notes.chain(preview.refusal).chain(view.inner.iter().flat_map(|inner| roll(document, inner, is_in_grid)));
    [heading.join(" ")].into_iter().chain(under.map(|line| format!("  {line}"))).collect()
}
