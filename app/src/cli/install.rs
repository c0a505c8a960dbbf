//! `sheaf install`.

use std::io::IsTerminal;
use std::path::PathBuf;

use sheaf_core::features::Problem;
use sheaf_core::packs::PackRegistry;
use sheaf_core::packs::download::{Downloader, Link, read_integrity};
use sheaf_core::packs::installation::{Order, Progress, Source};
use sheaf_core::store::{Force, Home};
use sheaf_core::text::tr;

use super::{Failure, Streams, printable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "SOURCE", help = tr!("cli-install-source"))]
    source: PathBuf,
    #[arg(long, value_name = "HASH", help = tr!("cli-install-integrity"))]
    integrity: Option<String>,
}

impl Arguments {
    fn order(&self) -> Result<Order, Problem> {
        let mut order = Order::of(match self.source.to_str() {
            Some(text) if text.contains("://") => Source::Link(Link::parse(text)?),
            _ => Source::File(std::path::absolute(&self.source).unwrap_or_else(|_| self.source.clone())),
        });
        order.integrity = self.integrity.as_deref().map(read_integrity).transpose()?;
        Ok(order)
    }
}

pub(super) fn install(
    registry: &PackRegistry,
    arguments: &Arguments,
    force: &Force,
    streams: &mut Streams,
) -> Result<(), Failure> {
    let home = Home::of_user();
    // A log would get a line for every piece.
    let shows_progress = std::io::stderr().is_terminal();
    let mut has_shown = false;
    let show = |progress: Progress| {
        if shows_progress {
            has_shown = write!(streams.messages, "\r{:<50}", progress.to_string()).is_ok();
        }
        true
    };
    let outcome = arguments.order()?.prepare(&home, registry, &Downloader::default(), show);
    if has_shown {
        writeln!(streams.messages)?;
    }
    let prepared = outcome.map_err(Problem::from)?;
    if prepared.replaces && *force != Force::On {
        return Err(Failure::Refused(vec![tr!("cli-install-replaces", name = prepared.name)]));
    }
    prepared.staged.install(&home)?;
    Ok(writeln!(streams.messages, "{}", printable(&tr!("pack-installed", name = prepared.name)))?)
}
