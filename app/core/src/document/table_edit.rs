//! Edits to a table itself. Members go by their IDs, and clocks by their positions.

use crate::store::{Clock, Member, Table};

#[derive(Debug, Clone, PartialEq)]
pub enum TableEdit {
    /// At the end.
    Add(Vec<Member>),
    /// In the place of the member with its ID.
    Replace(Box<Member>),
    Remove(Vec<String>),
    /// To a position in the order.
    Move(String, usize),
    /// Gives members their numbers, and sorts by them.
    Number(Vec<(String, Option<f64>)>),
    /// The same, and then starts the first round.
    Begin(Vec<(String, Option<f64>)>),
    NextTurn,
    GiveTurn(String),
    /// Forgets the round and the numbers.
    EndTurns,
    AddClock(Clock),
    SetClock(usize, Clock),
    RemoveClock(usize),
}

impl TableEdit {
    pub(super) fn make(&self, table: &mut Table) {
        match self {
            Self::Add(members) => table.members.extend(members.iter().cloned()),
            Self::Replace(member) => {
                for own in table.members.iter_mut().filter(|own| own.id == member.id) {
                    own.clone_from(member);
                }
            }
            Self::Remove(ids) => {
                for id in ids {
                    table.remove(id);
                }
            }
            Self::Move(id, to) => {
                if let Some(from) = table.position(id) {
                    let member = table.members.remove(from);
                    table.members.insert((*to).min(table.members.len()), member);
                }
            }
            Self::Number(numbers) | Self::Begin(numbers) => {
                for (id, number) in numbers {
                    for member in table.members.iter_mut().filter(|member| member.id == *id) {
                        member.order = *number;
                    }
                }
                table.sort();
                if matches!(self, Self::Begin(_)) {
                    table.stop_turns();
                    table.pass_turn();
                }
            }
            Self::NextTurn => table.pass_turn(),
            Self::GiveTurn(id) => {
                table.round = table.round.max(1);
                table.move_turn(id.clone());
            }
            Self::EndTurns => {
                table.stop_turns();
                for member in &mut table.members {
                    member.order = None;
                }
            }
            Self::AddClock(clock) => table.clocks.push(clock.clone()),
            Self::SetClock(at, clock) => {
                if let Some(own) = table.clocks.get_mut(*at) {
                    own.clone_from(clock);
                }
            }
            Self::RemoveClock(at) => {
                if *at < table.clocks.len() {
                    table.clocks.remove(*at);
                }
            }
        }
    }
}
