//! Hearing that the system wants Sheaf to end, as it does at logging off.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);

pub(super) fn is_told_to_end() -> bool {
    IS_TOLD_TO_END.load(Ordering::Relaxed)
}

#[cfg(unix)]
pub(super) fn listen(ctx: egui::Context) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            IS_TOLD_TO_END.store(true, Ordering::Relaxed);
            ctx.request_repaint();
            // A window that hangs must still be possible to end.
            std::thread::sleep(std::time::Duration::from_secs(10));
            std::process::exit(128 + signal);
        }
    });
    Ok(())
}

/// Windows ends a program without a signal. What was done up to the last moment has been saved by then.
#[cfg(not(unix))]
pub(super) fn listen(_: egui::Context) -> std::io::Result<()> {
    Ok(())
}
