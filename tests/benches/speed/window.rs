//! Sheaf's window against a bare eframe one: the time to the first frame, the memory then, and repaints when idle.
//!
//! This program starts itself for each measurement, so that both windows come from one binary.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sheaf::ui::{App, NativeDialogs, open_window};
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::{Home, Library, Settings};
use sheaf_core::workspace::Workspace;

const PROBE: &str = "SHEAF_PROBE";
const RUNS: usize = 15;
static FRAMES: AtomicUsize = AtomicUsize::new(0);

fn now() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64() * 1000.0
}

/// A figure of this process in MB, where the system has `/proc`.
pub fn memory(figure: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix(figure)?.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

struct Probe {
    app: Option<App>,
    waits: bool,
}

impl eframe::App for Probe {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        // The second frame begins once the first is on the screen.
        match (ui.ctx().cumulative_frame_nr(), self.waits) {
            (0, _) => ui.ctx().request_repaint(),
            (_, false) => {
                println!("{} {}", now(), memory("VmRSS:"));
                std::process::exit(0);
            }
            _ => {}
        }
        FRAMES.fetch_add(1, Ordering::Relaxed);
        match &mut self.app {
            Some(app) => app.show(ui),
            None => {
                ui.label("Hello");
            }
        }
    }
}

/// Runs the window that `compare` asked for, if this process is for that.
pub fn is_a_probe() -> bool {
    let Ok(kind) = std::env::var(PROBE) else { return super::limits::is_a_probe() };
    std::thread::spawn(|| {
        let frames_after = |seconds| {
            std::thread::sleep(Duration::from_secs(seconds));
            FRAMES.swap(0, Ordering::Relaxed)
        };
        println!("{} {}", frames_after(3), frames_after(5));
        std::process::exit(0);
    });
    let waits = kind == "idle";
    let ran = if kind == "bare" {
        let viewport = egui::ViewportBuilder::default().with_inner_size([1440.0, 900.0]);
        let options = eframe::NativeOptions { viewport, ..Default::default() };
        eframe::run_native("probe", options, Box::new(|_| Ok(Box::new(Probe { app: None, waits }))))
    } else {
        open_window(Home::of_user(), PackRegistry::new(Vec::new()), |home, registry| {
            let workspace = Workspace::new(home, registry, Some("en".into()));
            Probe { app: Some(App::new(workspace, Box::new(NativeDialogs))), waits }
        })
    };
    ran.ok();
    true
}

pub fn compare() {
    let home = tempfile::tempdir().unwrap();
    let mut settings = Settings::default();
    settings.open = Library::of(&Home::at(home.path())).add(super::wizard().file()).ok();
    settings.save_changes(&Settings::default(), &Home::at(home.path())).unwrap();
    let run = |kind: &str| {
        let started = now();
        let program = std::env::current_exe().unwrap();
        let printed = String::from_utf8(
            Command::new(program).env(PROBE, kind).env("SHEAF_HOME", home.path()).output().unwrap().stdout,
        )
        .unwrap();
        let (first, second) = printed.trim().split_once(' ')?;
        Some([first.parse::<f64>().ok()? - started, second.parse().ok()?])
    };
    let Some(runs) = (0..RUNS).map(|_| Some([run("bare")?, run("sheaf")?])).collect::<Option<Vec<_>>>() else {
        return println!("window: skipped, since none can open here");
    };
    let median = |kind: usize, figure: usize| {
        let mut all: Vec<f64> = runs.iter().map(|run| run[kind][figure]).collect();
        all.sort_by(f64::total_cmp);
        all[RUNS / 2]
    };
    println!(
        "first frame: {:.0} ms, bare {:.0} ms, ratio {:.2}",
        median(1, 0),
        median(0, 0),
        median(1, 0) / median(0, 0)
    );
    println!(
        "memory then: {:.0} MB, bare {:.0} MB, {:.0} MB more",
        median(1, 1),
        median(0, 1),
        median(1, 1) - median(0, 1)
    );
    println!("frames in 5 idle seconds: {}", run("idle").unwrap()[1]);
}
