// Without this, Windows opens a console beside the window.
#![cfg_attr(windows, windows_subsystem = "windows")]

use std::io::{stderr, stdin, stdout};

fn main() -> std::process::ExitCode {
    // Subcommands print to the terminal that started them. Started from the desktop, there is none.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();

    let streams = sheaf::cli::Streams { input: &mut stdin().lock(), output: &mut stdout(), messages: &mut stderr() };
    sheaf::cli::run(std::env::args_os(), streams)
}
