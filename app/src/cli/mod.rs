//! The command line: a thin layer over documents and the engine.

mod call;
mod check;
mod convert;
mod exports;
mod install;
mod new;
mod roll;
mod show;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use sheaf_core::document::links::open_with_links;
use sheaf_core::document::{Closed, DocId, Document, Documents};
use sheaf_core::features::Problem;
use sheaf_core::features::card_editor::character_of_notes;
use sheaf_core::features::files::{FileCommand, FileRequest};
use sheaf_core::import;
use sheaf_core::packs::{GameProblem, Pack, PackRegistry, new_pack};
use sheaf_core::store::{Cause, Export, FileProblem, Force, Home, Library, Note};
use sheaf_core::text::{file_problem, game_problem, set_language, tr};
use sheaf_core::workspace::Workspace;
use sheaf_files::pack_folder;

#[derive(Parser)]
#[command(name = "sheaf", version, about = tr!("cli-about"))]
struct Arguments {
    #[arg(value_name = "FILE", help = tr!("cli-files"))]
    files: Vec<PathBuf>,
    #[arg(long = "pack", value_name = "PATH", global = true, help = tr!("cli-pack"))]
    packs: Vec<PathBuf>,
    #[arg(long, value_name = "TAG", global = true, help = tr!("cli-lang"))]
    lang: Option<unic_langid::LanguageIdentifier>,
    #[arg(long, global = true, help = tr!("cli-force"))]
    force: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("cli-show"))]
    Show {
        #[arg(help = tr!("cli-file"))]
        file: PathBuf,
        #[arg(long, help = tr!("cli-show-json"))]
        json: bool,
    },
    #[command(about = tr!("cli-convert"))]
    Convert(convert::Arguments),
    #[command(about = tr!("cli-export"))]
    Export(exports::Arguments),
    #[command(about = tr!("cli-install"))]
    Install(install::Arguments),
    #[command(about = tr!("cli-new"))]
    New(new::Arguments),
    #[command(about = tr!("cli-roll"))]
    Roll(roll::Arguments),
    #[command(about = tr!("cli-check"))]
    Check {
        #[arg(value_name = "PATH", required = true, help = tr!("cli-check-paths"))]
        paths: Vec<PathBuf>,
        #[arg(long, help = tr!("cli-check-json"))]
        json: bool,
    },
    #[command(about = tr!("cli-build"))]
    Build {
        #[arg(id = "source", value_name = "PACK", help = tr!("cli-build-pack"))]
        pack: PathBuf,
        #[arg(short, long, value_name = "FILE", help = tr!("cli-build-output"))]
        output: Option<PathBuf>,
        #[arg(long, value_name = "PATH", help = tr!("cli-build-previous"))]
        previous: Option<PathBuf>,
    },
    #[command(about = tr!("cli-init"))]
    Init {
        #[arg(value_name = "DIR", help = tr!("cli-init-folder"))]
        folder: PathBuf,
    },
    #[command(about = tr!("cli-preview"))]
    Preview {
        #[arg(value_name = "DIR", help = tr!("cli-preview-folder"))]
        folder: PathBuf,
    },
    #[command(about = tr!("cli-call"))]
    Call,
}

/// Why a command gave no result.
enum Failure {
    /// The input was refused: exit status 1.
    Refused(Vec<String>),
    /// Wrong usage: exit status 2.
    Usage(String),
    /// Whoever read the output has gone, as `head` does.
    Unread,
}

impl From<FileProblem> for Failure {
    fn from(problem: FileProblem) -> Self {
        let mut message = file_problem(&problem);
        if matches!(problem.cause, Cause::InTheWay) {
            message = format!("{message} {}", tr!("cli-needs-force"));
        }
        Self::Refused(vec![message])
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(vec![problem.to_string()])
    }
}

impl From<Closed> for Failure {
    fn from(closed: Closed) -> Self {
        Problem::from(closed).into()
    }
}

impl From<GameProblem> for Failure {
    fn from(problem: GameProblem) -> Self {
        Self::Refused(game_problem(&problem))
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::BrokenPipe {
            Self::Unread
        } else {
            Self::Refused(vec![error.to_string()])
        }
    }
}

/// The three standard streams, which tests replace.
pub struct Streams<'a> {
    pub input: &'a mut dyn std::io::BufRead,
    pub output: &'a mut dyn Write,
    pub messages: &'a mut dyn Write,
}

impl Streams<'_> {
    fn warn(&mut self, message: &str) -> std::io::Result<()> {
        writeln!(self.messages, "{}", printable(&tr!("cli-warning", message = message)))
    }
}

/// Opens one character, from its file or from its notes, and then those that it links to. Of an export, it is the first.
fn open(
    documents: &mut Documents,
    registry: &PackRegistry,
    paths: &[PathBuf],
    streams: &mut Streams,
) -> Result<DocId, Failure> {
    if let [only] = paths
        && import::is_export(only)
    {
        let all = exports::open_all(documents, registry, paths, streams)?;
        return Ok(all.first().copied().ok_or(Closed)?);
    }
    if let [only] = paths
        && !import::is_note(only)
    {
        return Ok(open_with_links(documents, only, registry)?);
    }
    let (file, unread) = character_of_notes(paths)?;
    let (prose, faults): (Vec<_>, Vec<_>) = unread
        .iter()
        .partition(|problem| matches!(problem.cause, Cause::NoCards) && Note::is_named_as_one(&problem.path));
    for problem in prose {
        streams.warn(&file_problem(problem))?;
    }
    if !faults.is_empty() {
        return Err(Failure::Refused(faults.into_iter().map(file_problem).collect()));
    }
    let named_after = paths.first().cloned().unwrap_or_default();
    Ok(documents.add(Document::of_file(&named_after, file, registry)))
}

fn write_character(export: &Export, path: &Path, force: &Force, streams: &mut Streams) -> Result<(), Failure> {
    let exported = export.write(path, force, &Library::as_set(&Home::of_user()))?;
    Ok(tell_of_kept(path, exported.kept, streams)?)
}

fn tell_of_kept(file: &Path, kept: Option<PathBuf>, streams: &mut Streams) -> std::io::Result<()> {
    let Some(kept) = kept else { return Ok(()) };
    streams.warn(&tr!("cli-earlier-kept", file = file.display().to_string(), kept = kept.display().to_string()))
}

fn warn_of(document: &Document, streams: &mut Streams) -> std::io::Result<()> {
    let view = document.view();
    let of_cards = view
        .cards
        .iter()
        .flat_map(|card| card.problems.iter().map(|problem| format!("{}: {}", card.title, problem.with_line())));
    view.problems
        .iter()
        .map(|problem| problem.text.clone())
        .chain(of_cards)
        .try_for_each(|problem| streams.warn(&problem))
}

/// Text from a file must not be able to command the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() && letter != '\n' { ' ' } else { letter }).collect()
}

/// Runs the program with its arguments, the first being its own name.
pub fn run(arguments: impl IntoIterator<Item = std::ffi::OsString>, mut streams: Streams) -> ExitCode {
    set_language(None);
    let (messages, status) =
        match Arguments::try_parse_from(arguments).map(|arguments| perform(arguments, &mut streams)) {
            Ok(Ok(()) | Err(Failure::Unread)) => return ExitCode::SUCCESS,
            Ok(Err(Failure::Refused(messages))) => (messages, 1),
            Ok(Err(Failure::Usage(message))) => (vec![message], 2),
            Err(help) if !help.use_stderr() => {
                return write!(streams.output, "{help}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
            }
            Err(usage) => (vec![usage.to_string().trim_start_matches("error: ").trim_end().into()], 2),
        };
    let said = messages
        .iter()
        .try_for_each(|message| writeln!(streams.messages, "{}", printable(&tr!("cli-error", message = message))));
    said.map_or(ExitCode::FAILURE, |()| ExitCode::from(status))
}

fn perform(arguments: Arguments, streams: &mut Streams) -> Result<(), Failure> {
    let language = arguments.lang.map(|tag| tag.to_string());
    set_language(language.as_deref());
    let mut registry =
        PackRegistry::new(arguments.packs.iter().map(|path| Pack::read(path)).collect::<Result<_, _>>()?);
    registry.stock(&Home::of_user());
    if !matches!(arguments.command, None | Some(Command::Preview { .. })) {
        crate::logging::start_for_subcommand();
    }
    let force = if arguments.force { Force::On } else { Force::Off };
    match arguments.command {
        Some(Command::Show { file, json }) => show::show(&registry, &file, json, streams),
        Some(Command::Convert(arguments)) => convert::convert(&registry, &arguments, &force, streams),
        Some(Command::Export(arguments)) => exports::export(&registry, &arguments, &force, streams),
        Some(Command::Install(arguments)) => install::install(&registry, &arguments, &force, streams),
        Some(Command::Roll(arguments)) => roll::roll(&registry, &arguments, streams),
        Some(Command::New(arguments)) => new::new(&registry, &arguments, &force, streams),
        Some(Command::Call) => call::serve(&registry, streams),
        Some(Command::Check { paths, json }) => check::check(&registry, &paths, json, streams),
        Some(Command::Build { pack, output, previous }) => {
            check::build(&registry, &pack, previous.as_deref(), output.as_deref(), &force, streams)
        }
        Some(Command::Init { folder }) => {
            new_pack::starter_with(&folder, &force)?;
            Ok(writeln!(
                streams.messages,
                "{}",
                printable(&tr!("cli-init-done", folder = folder.display().to_string()))
            )?)
        }
        Some(Command::Preview { folder }) => {
            pack_folder::files(&folder).or_else(|problem| {
                if matches!(problem.cause, Cause::Outside) { Ok(Vec::new()) } else { Err(problem) }
            })?;
            open_window(registry, language, FileRequest::StudioFolder, vec![folder])
        }
        None => open_window(registry, language, FileRequest::Open, arguments.files),
    }
}

fn open_window(
    registry: PackRegistry,
    language: Option<String>,
    request: FileRequest,
    paths: Vec<PathBuf>,
) -> Result<(), Failure> {
    crate::logging::start_for_window(&Home::of_user());
    let make = |home, registry| {
        let mut workspace = Workspace::new(home, registry, language);
        workspace.perform(FileCommand::Chosen(request, paths).into());
        crate::ui::App::new(workspace, Box::new(crate::ui::NativeDialogs))
    };
    crate::ui::open_window(Home::of_user(), registry, make).map_err(|error| {
        let message = tr!("cli-no-window", reason = error.to_string());
        // There, an app that is started from the desktop has no terminal to say it in.
        if cfg!(any(windows, target_os = "macos")) {
            rfd::MessageDialog::new().set_title("Sheaf").set_description(&message).show();
        }
        Failure::Refused(vec![message])
    })
}
