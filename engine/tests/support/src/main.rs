//! `conformance FOLDER...` runs the cases in the folders and lists those that don't pass.

use std::process::ExitCode;

use sheaf_test_support::{Verdict, run_cases};

fn main() -> ExitCode {
    let cases: Vec<_> = std::env::args_os().skip(1).flat_map(|folder| run_cases(folder.as_ref())).collect();
    if cases.is_empty() {
        eprintln!("No cases found. Usage: conformance FOLDER...");
        return ExitCode::from(2);
    }
    let mut failed = 0;
    let mut skipped = 0;
    for case in &cases {
        match &case.verdict {
            Verdict::Passed => {}
            Verdict::Failed(why) => {
                failed += 1;
                println!("FAILED  {}: {why}", case.name);
            }
            Verdict::Skipped(why) => {
                skipped += 1;
                println!("skipped {}: {why}", case.name);
            }
        }
    }
    println!("{} passed, {failed} failed, {skipped} skipped", cases.len() - failed - skipped);
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
