//! `sheaf new`: a finished random character.

use std::path::PathBuf;

use sheaf_core::dice::RandomDice;
use sheaf_core::features::wizard::random_character;
use sheaf_core::packs::{GameProblem, PackRegistry};
use sheaf_core::store::{Export, Force, Notation};
use sheaf_core::text::{Wording, list, tr};
use sheaf_engine::{Evaluation, Id, Literal, Map};

use super::roll::{pair, typed};
use super::{Failure, Streams};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(id = "game", value_name = "PACK", help = tr!("cli-new-pack"))]
    pack: String,
    #[arg(long, value_name = "ID", help = tr!("cli-new-start"))]
    start: Option<String>,
    #[arg(long, value_name = "N", help = tr!("cli-new-seed"))]
    seed: Option<u64>,
    #[arg(long = "param", value_name = "K=V", value_parser = pair, help = tr!("cli-roll-param"))]
    params: Vec<(String, String)>,
    #[arg(short, long, value_name = "FILE", help = tr!("cli-new-output"))]
    output: Option<PathBuf>,
}

fn refused(message: String) -> Failure {
    Failure::Refused(vec![message])
}

pub(super) fn new(
    registry: &PackRegistry,
    arguments: &Arguments,
    force: &Force,
    streams: &mut Streams,
) -> Result<(), Failure> {
    let pack =
        registry.find(&arguments.pack, "*").ok_or_else(|| GameProblem::Missing(arguments.pack.as_str().into()))?;
    let game = registry.game(&[pack.release.manifest().pin()])?;
    let starts = &game.ruleset.creation;
    let start = match &arguments.start {
        Some(id) => starts.iter().rfind(|start| start.id == id.as_str() || start.qualified_id() == id.as_str()),
        None => starts.iter().filter(|start| start.random).min_by_key(|start| start.pack != *pack.id()),
    };
    let start = start.ok_or_else(|| match list(starts.iter().map(|start| start.id.to_string())) {
        known if known.is_empty() => refused(tr!("cli-new-no-starts", pack = &arguments.pack)),
        known => refused(tr!("cli-new-which-start", list = known)),
    })?;
    let param = |(key, text): &(String, String)| {
        let decl = game.ruleset.actions.get(&start.action).and_then(|action| action.params.get(key.as_str()));
        let value = typed(decl.ok_or_else(|| refused(tr!("cli-roll-no-param", name = key)))?, text);
        Ok((Id::from(key.as_str()), value.map_err(|problem| refused(format!("{key}: {problem}")))?))
    };
    let params: Map<Literal> = arguments.params.iter().map(param).collect::<Result<_, Failure>>()?;
    let file = random_character(&game, start, &params, arguments.seed.unwrap_or_else(RandomDice::new_seed))?;
    if file.character.creating == Some(true)
        && let Ok(sheet) = Evaluation::new(&game.ruleset, file.character.clone(), &Default::default())
    {
        let missing = sheet.unfinished().into_iter().map(|issue| Wording::new(&sheet).issue(&issue));
        return Err(Failure::Refused([tr!("error-creation-incomplete")].into_iter().chain(missing).collect()));
    }
    match &arguments.output {
        Some(path) => {
            let export = Export { file: &file, source: None, notation: Notation::of(path).unwrap_or(Notation::Json) };
            super::write_character(&export, path, force, streams)?;
        }
        None => writeln!(streams.output, "{:#}", file.to_json())?,
    }
    Ok(())
}
