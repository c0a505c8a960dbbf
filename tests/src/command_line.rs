//! Sheaf's command line, for tests that need it in a process of its own.

use std::io::{stderr, stdin, stdout};

fn main() -> std::process::ExitCode {
    let streams = sheaf::cli::Streams { input: &mut stdin().lock(), output: &mut stdout(), messages: &mut stderr() };
    sheaf::cli::run(std::env::args_os(), streams)
}
