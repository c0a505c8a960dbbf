//! Exports: taking their characters into the library, and writing them.

mod arrival;
mod joining;
mod outgoing;
mod standing;

use std::collections::VecDeque;
use std::path::PathBuf;

pub use arrival::{Arrival, IfKnown, Newcomer, Presence};
pub use outgoing::{Outgoing, PacksGo, write_export};
pub use standing::{NeededPack, Standing};

use super::packs::PackCommand;
use super::{Context, Problem};
use crate::import::ExportFile;
use crate::packs::download::Link;
use crate::packs::installation::Source;

/// All but `Open` are for the export that is showing. A position is one in its characters or its packs.
#[derive(Debug, Clone, PartialEq)]
pub enum ExchangeCommand {
    /// Adds an export's characters to the library. Shows it first, if there is anything to decide.
    Open(PathBuf),
    Choose(usize, IfKnown),
    /// Installs a pack from the export, or from the link that it gives.
    Install(usize),
    /// Installs a pack from a link that was typed.
    InstallFromLink(usize, String),
    /// Looks at the packs at hand again.
    Refresh,
    Add,
    Close,
}

/// The exports that wait for the user. The first is showing.
#[derive(Default)]
pub(crate) struct Arrivals(VecDeque<Arrival>);

impl Arrivals {
    pub fn showing(&self) -> Option<&Arrival> {
        self.0.front()
    }

    pub fn perform(&mut self, command: ExchangeCommand, context: &mut Context) -> Result<(), Problem> {
        let needed = |position: usize| self.0.front().and_then(|arrival| arrival.packs.get(position));
        match command {
            ExchangeCommand::Open(path) => {
                let arrival = Arrival::of(ExportFile::read(&path)?, context);
                if arrival.needs_a_decision() {
                    self.0.retain(|other| other.export.path != path);
                    self.0.push_back(arrival);
                } else {
                    joining::join(&arrival, context)?;
                }
            }
            ExchangeCommand::Choose(position, choice) => {
                if let Some(newcomer) = self.0.front_mut().and_then(|arrival| arrival.characters.get_mut(position)) {
                    newcomer.choice = choice;
                }
            }
            ExchangeCommand::Install(position) => {
                if let Some(pack) = needed(position)
                    && let Some(source) = pack.offer.clone()
                {
                    context.outbox.then(PackCommand::Order(Box::new(pack.order(source))));
                }
            }
            ExchangeCommand::InstallFromLink(position, link) => {
                if let Some(pack) = needed(position) {
                    context.outbox.then(PackCommand::Order(Box::new(pack.order(Source::Link(Link::parse(&link)?)))));
                }
            }
            ExchangeCommand::Refresh => self.refresh(context),
            ExchangeCommand::Add => {
                if let Some(arrival) = self.0.front_mut() {
                    arrival.refresh(context);
                    joining::join(arrival, context)?;
                }
                self.0.pop_front();
                self.refresh(context);
            }
            ExchangeCommand::Close => {
                self.0.pop_front();
                self.refresh(context);
            }
        }
        Ok(())
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(arrival) = self.0.front_mut() {
            arrival.refresh(context);
        }
    }
}
