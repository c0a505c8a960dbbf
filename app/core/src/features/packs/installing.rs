//! Installing packs, one after another and on another thread, and removing them.

use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use sheaf_engine::compute_sheet;

use super::PackCommand;
use crate::document::DocId;
use crate::features::exchange::ExchangeCommand;
use crate::features::library::Summary;
use crate::features::new_character::NewCommand;
use crate::features::question::Question;
use crate::features::studio::StudioCommand;
use crate::features::{Command, Context, Problem, Screen};
use crate::packs::download::Downloader;
use crate::packs::installation::{InstallFault, Order, Prepared, Progress, Source};
use crate::packs::{Installed, Pack, PackRegistry, Translation, reinstall, uninstall};
use crate::store::CharacterFile;
use crate::text::{language, set_language, tr};

/// When a pack may take the place of another with its ID and version.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Replacing {
    Freely,
    IfAgreed,
}

#[derive(Default)]
pub struct Installer {
    pub(crate) downloader: Downloader,
    /// They are taken in turn, since one may build on another.
    waiting: VecDeque<(Order, Replacing)>,
    running: Option<Job>,
    /// What waits for the answer to a question.
    asked: Option<(Order, Prepared)>,
}

/// Dropping it cancels it: its thread stops downloading, and what that has prepared is removed.
struct Job {
    order: Order,
    replacing: Replacing,
    progress: Arc<Mutex<Progress>>,
    thread: JoinHandle<Result<Prepared, InstallFault>>,
}

impl Job {
    fn start(order: Order, replacing: Replacing, downloader: Downloader, context: &Context) -> Self {
        let progress = Arc::new(Mutex::new(match order.source {
            Source::Link(_) => Progress::Downloading { received: 0, total: None },
            Source::File(_) | Source::Embedded { .. } => Progress::Checking,
        }));
        let shown = Arc::downgrade(&progress);
        let goes_on = move |now: Progress| {
            let Some(shown) = shown.upgrade() else { return false };
            *shown.lock().unwrap_or_else(PoisonError::into_inner) = now;
            true
        };
        let own_order = order.clone();
        let home = context.home.clone();
        let given = context.packs.given();
        let language = language().to_string();
        let thread = std::thread::spawn(move || {
            set_language(Some(&language));
            let mut registry = PackRegistry::new(given);
            registry.stock(&home);
            own_order.prepare(&home, &registry, &downloader, goes_on)
        });
        Self { order, replacing, progress, thread }
    }
}

impl Installer {
    /// Where the pack in hand comes from, and how far it is.
    pub fn progress(&self) -> Option<(&Source, Progress)> {
        let job = self.running.as_ref()?;
        Some((&job.order.source, *job.progress.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Whether [`PackCommand::Finish`] would go on without waiting.
    pub fn can_finish(&self) -> bool {
        self.running.as_ref().is_some_and(|job| job.thread.is_finished())
    }

    pub(super) fn take(&mut self, order: Order, replacing: Replacing, context: &Context) {
        let mut in_hand = self.running.iter().map(|job| &job.order).chain(self.waiting.iter().map(|(order, _)| order));
        // A second click starts no second download.
        if !in_hand.any(|other| *other == order) {
            self.waiting.push_back((order, replacing));
        }
        self.start_next(context);
    }

    fn start_next(&mut self, context: &Context) {
        if self.running.is_none()
            && self.asked.is_none()
            && let Some((order, replacing)) = self.waiting.pop_front()
        {
            self.running = Some(Job::start(order, replacing, self.downloader.clone(), context));
        }
    }

    pub(super) fn finish(&mut self, showing: Option<DocId>, context: &mut Context) -> Result<(), Problem> {
        let Some(Job { order, replacing, thread, progress: _wanted }) = self.running.take() else { return Ok(()) };
        let outcome = match thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Ok(prepared) if prepared.replaces && replacing == Replacing::IfAgreed => {
                let question = question_about(&prepared, context);
                context.outbox.ask(question);
                self.asked = Some((order, prepared));
                Ok(())
            }
            Ok(prepared) => install(&order, prepared, showing, context),
            Err(fault) => Err(fault.into()),
        };
        self.start_next(context);
        outcome
    }

    pub(super) fn replace(&mut self, showing: Option<DocId>, context: &mut Context) -> Result<(), Problem> {
        let Some((order, prepared)) = self.asked.take() else { return Ok(()) };
        let outcome = install(&order, prepared, showing, context);
        self.start_next(context);
        outcome
    }

    pub(super) fn keep_installed(&mut self, context: &Context) {
        self.asked = None;
        self.start_next(context);
    }

    pub(super) fn cancel(&mut self, context: &mut Context) {
        self.give_up();
        context.outbox.say(tr!("install-cancelled"));
    }

    /// Drops all that isn't installed yet.
    pub(crate) fn give_up(&mut self) {
        self.waiting.clear();
        self.running = None;
        self.asked = None;
    }
}

fn question_about(prepared: &Prepared, context: &Context) -> Question {
    let name = prepared.name.clone();
    let Some(pack) = &prepared.pack else { return Question::OlderTranslation { name } };
    let with_it = context.packs.behind(Rc::new(pack.clone()));
    let users = context.list.characters().iter().filter(|summary| summary.packs.contains(pack.id()));
    let lines = users.filter_map(|summary| effect_on(summary, pack, &context.packs, &with_it)).collect();
    Question::ReplacePack { name, lines }
}

fn install(order: &Order, prepared: Prepared, showing: Option<DocId>, context: &mut Context) -> Result<(), Problem> {
    prepared.staged.install(&context.home)?;
    log::info!("Installed {}", prepared.name);
    restock(context)?;
    let pins = showing.and_then(|id| context.documents.get(id)).map(|own| &own.file().character.packs);
    let shows_on_sheet =
        pins.zip(prepared.pack).is_some_and(|(pins, pack)| pins.iter().any(|pin| pin.id == *pack.id()));
    // Links and exports are installed from a screen that shows the result, and the user may have left it since.
    if matches!(order.source, Source::File(_)) && !shows_on_sheet {
        context.outbox.then(Command::Show(Screen::Packs));
    }
    context.outbox.say(tr!("pack-installed", name = prepared.name));
    Ok(())
}

/// What would be different for a character of the library, if it pins the pack's version.
fn effect_on(summary: &Summary, pack: &Pack, now: &PackRegistry, with_it: &PackRegistry) -> Option<String> {
    let character = CharacterFile::read(&summary.path).ok()?.0.character;
    character.packs.iter().find(|pin| pin.id == *pack.id() && pin.version == pack.version())?;
    let sheet = |registry: &PackRegistry| {
        let game = registry.game(&character.packs).ok()?;
        Some(compute_sheet(&game.ruleset, &character, &sheaf_engine::Context::default()))
    };
    let before = sheet(now)?;
    let Some(after) = sheet(with_it) else { return Some(tr!("replace-breaks", name = &summary.name)) };
    let changed =
        before.values.iter().filter(|(id, own)| after.values.get(*id).is_none_or(|new| new.value != own.value));
    let values = changed.count();
    let parts = after.errors.len().saturating_sub(before.errors.len());
    if values + parts == 0 {
        return None;
    }
    Some(tr!("replace-changes", name = &summary.name, values = values, parts = parts))
}

pub(super) fn remove(context: &mut Context, folder: &Path) -> Result<(), Problem> {
    let pack = Installed::all(&context.home).into_iter().find(|own| own.folder == folder);
    let translation = Translation::all(&context.home).into_iter().find(|own| own.folder == folder);
    let name = match (pack, translation) {
        (Some(pack), _) => format!("{} {}", pack.id, pack.version),
        (None, Some(own)) => tr!("translation-named", pack = own.pack.as_str(), version = own.version),
        (None, None) => return Ok(()),
    };
    let binned = uninstall(&context.home, folder)?;
    restock(context)?;
    context.outbox.say_with_undo(tr!("pack-removed", name = name), PackCommand::Restore(binned));
    Ok(())
}

pub(super) fn restore(context: &mut Context, binned: &Path) -> Result<(), Problem> {
    reinstall(&context.home, binned)?;
    restock(context)
}

/// Reads the installed packs again, and has everything that depends on them follow.
fn restock(context: &mut Context) -> Result<(), Problem> {
    context.packs.stock(&context.home);
    context.documents.reload_rules(&context.packs);
    context.outbox.then(NewCommand::ListGamesAgain);
    context.outbox.then(StudioCommand::Refresh(Vec::new()));
    context.outbox.then(ExchangeCommand::Refresh);
    Ok(context.list_library()?)
}
