//! What the app's tests and the fuzz targets share.

pub mod fuzzing;

use std::process::ExitCode;

use sheaf::cli::Streams;
use sheaf_engine::Json;

/// What the command line did.
#[derive(Debug)]
pub struct Output {
    pub status: ExitCode,
    pub output: String,
    pub messages: String,
}

/// Runs `sheaf` in this process, in English.
pub fn sheaf(arguments: &[&str], input: &str) -> Output {
    let mut output = Vec::new();
    let mut messages = Vec::new();
    let language = if arguments.contains(&"--lang") { &[][..] } else { &["--lang", "en"] };
    let arguments = ["sheaf"].iter().chain(language).chain(arguments).map(Into::into);
    let status = sheaf::cli::run(
        arguments,
        Streams { input: &mut input.as_bytes(), output: &mut output, messages: &mut messages },
    );
    Output {
        status,
        output: String::from_utf8_lossy(&output).into(),
        messages: String::from_utf8_lossy(&messages).into(),
    }
}

/// One request through `sheaf call`.
pub fn call(request: &Json) -> Json {
    serde_json::from_str(&sheaf(&["call"], &request.to_string()).output).unwrap_or_default()
}
