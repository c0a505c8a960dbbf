//! The log of what went wrong behind the scenes.

use std::io::Write;
use std::time::SystemTime;

use env_logger::{Builder, Env, Target};
use sheaf_core::store::Home;

/// The window writes to `sheaf.log` in the data folder. Without that file, it writes to standard error.
pub fn start_for_window(home: &Home) {
    let mut builder = builder("sheaf=info");
    if let Ok(file) = home.open_log() {
        builder.target(Target::Pipe(Box::new(file)));
    }
    start(builder);
    log::info!("Sheaf {} started on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
}

/// A subcommand says its own problems, so it logs only if `SHEAF_LOG` asks for that.
pub fn start_for_subcommand() {
    start(builder("off"));
}

fn builder(usual_filter: &str) -> Builder {
    let mut builder = Builder::from_env(Env::new().filter_or("SHEAF_LOG", usual_filter));
    builder.format(|out, record| {
        let time = humantime::format_rfc3339_seconds(SystemTime::now());
        writeln!(out, "{time} {} {}", record.level(), record.args())
    });
    builder
}

fn start(mut builder: Builder) {
    // Only the first log of a process can be started, and tests run many commands in one.
    builder.try_init().ok();
}
