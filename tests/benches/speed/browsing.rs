//! The memory that looking through a library takes.

use sheaf_core::features::files::FileCommand;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::{Home, Library};
use sheaf_core::workspace::Workspace;

use super::Screen;
use super::window::memory;

const PROBE: &str = "SHEAF_BROWSE";
const CHARACTERS: usize = 200;

/// Shows each character in turn, if this process is for that.
pub fn is_a_probe() -> bool {
    let Some(folder) = std::env::var_os(PROBE) else { return false };
    let workspace = Workspace::new(Home::at(folder), PackRegistry::new(Vec::new()), Some("en".into()));
    let paths: Vec<_> = workspace.listed().iter().map(|summary| summary.path.clone()).collect();
    let mut screen = Screen::new(workspace);
    let before = memory("VmRSS:");
    for path in &paths {
        screen.app.perform(FileCommand::Open(path.clone()).into());
        screen.frame();
        screen.frame();
    }
    println!("memory after visiting {} characters: {:.0} MB more", paths.len(), memory("VmRSS:") - before);
    true
}

/// A process of its own does the visiting, so that the other benchmarks' memory doesn't count.
pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::of(&Home::at(folder.path()));
    let wizard = super::wizard();
    for _ in 0..CHARACTERS {
        library.add(&wizard.file().clone().with_new_id()).unwrap();
    }
    let probe = std::process::Command::new(std::env::current_exe().unwrap()).env(PROBE, folder.path()).status();
    assert!(probe.unwrap().success());
}
