//! Which column each card is in.

use std::collections::HashMap;

/// How much longer than a fresh deal the sheet may grow before its cards are dealt again: about a screenful.
const SLACK: f32 = 600.0;

pub(super) struct Card<'a> {
    pub key: &'a str,
    pub height: f32,
    /// Cards of one stack share a column.
    pub stack: Option<usize>,
}

/// For each column, the positions of its cards in the list that was dealt.
pub(super) type Columns = Vec<Vec<usize>>;

/// The columns that cards were in. Without it, one more row could send every later card across the sheet.
#[derive(Clone, Default)]
pub(super) struct Places(HashMap<String, usize>);

impl Places {
    /// Leaves each card where it was, unless that makes the sheet lopsided.
    pub fn deal(&mut self, cards: &[Card], count: usize) -> Columns {
        let fresh = deal(cards, count, |_| None);
        let held = deal(cards, count, |card| self.0.get(card.key).copied());
        let length = |columns: &Columns| {
            columns.iter().map(|column| column.iter().map(|&at| cards[at].height).sum()).fold(0.0, f32::max)
        };
        let columns = if length(&held) > length(&fresh) + SLACK { fresh } else { held };
        for (column, positions) in columns.iter().enumerate() {
            for card in positions.iter().map(|&at| &cards[at]) {
                if self.0.get(card.key) != Some(&column) {
                    self.0.insert(card.key.into(), column);
                }
            }
        }
        columns
    }
}

/// A card without a place goes to the shortest column. The cards of a stack go together, where its first would.
fn deal(cards: &[Card], count: usize, place: impl Fn(&Card) -> Option<usize>) -> Columns {
    let mut columns = vec![Vec::new(); count];
    let mut heights = vec![0.0_f32; count];
    for (position, card) in cards.iter().enumerate() {
        let is_with = |at: &usize| *at == position || card.stack.is_some() && cards[*at].stack == card.stack;
        if (0..position).any(|at| is_with(&at)) {
            continue;
        }
        let together = (position..cards.len()).filter(is_with);
        let held = together.clone().find_map(|at| place(&cards[at])).filter(|column| *column < count);
        let shortest = || (0..count).min_by(|left, right| heights[*left].total_cmp(&heights[*right]));
        if let Some(column) = held.or_else(shortest) {
            heights[column] += together.clone().map(|at| cards[at].height).sum::<f32>();
            columns[column].extend(together);
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(heights: &[(&'static str, f32)]) -> Vec<Card<'static>> {
        heights.iter().map(|&(key, height)| Card { key, height, stack: None }).collect()
    }

    #[test]
    fn cards_stay_while_others_grow_or_arrive_until_the_sheet_is_lopsided() {
        let mut places = Places::default();
        assert_eq!(places.deal(&cards(&[("a", 100.0), ("b", 120.0), ("c", 900.0)]), 2), [vec![0, 2], vec![1]]);
        let grown = cards(&[("a", 150.0), ("b", 120.0), ("new", 50.0), ("c", 900.0)]);
        assert_eq!(places.deal(&grown, 2), [vec![0, 3], vec![1, 2]]);
        assert_eq!(places.deal(&cards(&[("a", 900.0), ("b", 120.0), ("c", 900.0)]), 2), [vec![0], vec![1, 2]]);
    }
}
