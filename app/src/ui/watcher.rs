//! Hearing of changes on disk.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use notify::{Config, Event, PollWatcher, RecursiveMode, recommended_watcher};
use sheaf_core::workspace::Workspace;

/// An editor's save is several changes in a row. They are taken in once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(30);
/// For a system that can't be asked to watch.
const POLL: Duration = Duration::from_millis(150);

pub struct Watcher {
    /// The paths that changed. With none, the system has lost track.
    changes: (Sender<Vec<PathBuf>>, Receiver<Vec<PathBuf>>),
    watched: Vec<(PathBuf, bool)>,
    source: Option<Box<dyn notify::Watcher>>,
    waiting: Option<(Instant, Vec<PathBuf>, bool)>,
}

impl Watcher {
    pub fn new() -> Self {
        Self { changes: channel(), watched: Vec::new(), source: None, waiting: None }
    }

    /// Gives what has changed, once that has settled. An empty list means anything.
    pub fn poll(&mut self, ctx: &egui::Context, workspace: &Workspace) -> Option<Vec<PathBuf>> {
        for paths in self.changes.1.try_iter() {
            let (is_lost, minded): (_, Vec<_>) =
                (paths.is_empty(), paths.into_iter().filter(|path| workspace.is_watched(path)).collect());
            if is_lost || !minded.is_empty() {
                let (last, changed, all) = self.waiting.get_or_insert((Instant::now(), Vec::new(), false));
                *last = Instant::now();
                *all = *all || is_lost;
                changed.extend(minded);
            }
        }
        let settled = self.waiting.take_if(|(last, ..)| last.elapsed() >= QUIET);
        if self.waiting.is_some() {
            ctx.request_repaint_after(QUIET);
        }
        // A folder that was made or replaced isn't the one that is being watched.
        let is_stale = settled
            .iter()
            .flat_map(|(_, changed, _)| changed)
            .any(|path| self.watched.iter().any(|(own, _)| own == path));
        let wanted = workspace.watched();
        if is_stale || wanted != self.watched {
            self.watched = wanted;
            self.source = self.start(ctx, false).or_else(|_| self.start(ctx, true)).ok();
        }
        settled.map(|(_, changed, all)| if all { Vec::new() } else { changed })
    }

    fn start(&self, ctx: &egui::Context, polls: bool) -> notify::Result<Box<dyn notify::Watcher>> {
        let sender = self.changes.0.clone();
        let ctx = ctx.clone();
        let tell = move |event: notify::Result<Event>| {
            let event = event.ok().filter(|event| !event.kind.is_access());
            if event
                .is_some_and(|event| sender.send(if event.need_rescan() { Vec::new() } else { event.paths }).is_ok())
            {
                ctx.request_repaint();
            }
        };
        let mut source: Box<dyn notify::Watcher> = if polls {
            Box::new(PollWatcher::new(tell, Config::default().with_poll_interval(POLL))?)
        } else {
            Box::new(recommended_watcher(tell)?)
        };
        for (folder, is_deep) in self.watched.iter().filter(|(folder, _)| folder.is_dir()) {
            source.watch(folder, if *is_deep { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive })?;
        }
        Ok(source)
    }
}
