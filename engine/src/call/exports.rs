//! The calls for exports. They take releases as published, and load no rules.

use serde::Deserialize;
use serde_json::json;

use super::Host;
use crate::export::{Embed, Export, ExportOptions, ListedPack, create_export, read_export};
use crate::model::PackPin;
use crate::{Error, Json, Map, Pointer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CreateRequest {
    #[serde(rename = "call")]
    _call: String,
    characters: Vec<Json>,
    #[serde(alias = "packs")]
    releases: Option<Vec<Json>>,
    #[serde(default)]
    embed: Embed,
    #[serde(default)]
    url: Map<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReadRequest {
    #[serde(rename = "call")]
    _call: String,
    #[serde(alias = "export")]
    file: Json,
    #[serde(alias = "packs")]
    available: Option<Vec<Json>>,
}

pub(super) fn create(host: &impl Host, request: &Json) -> Result<Json, Vec<Error>> {
    let request: CreateRequest = Error::read(request).map_err(|error| vec![error])?;
    let releases = match request.releases {
        Some(named) => releases(host, named, "releases")?,
        None => {
            let export = Export::new(request.characters.clone(), ListedPack::by_name).map_err(|error| vec![error])?;
            at_hand(host, &export.pins())
        }
    };
    let options = ExportOptions { embed: request.embed, urls: request.url };
    Ok(json!({ "ok": true, "export": create_export(&request.characters, &releases, &options)? }))
}

pub(super) fn read(host: &impl Host, request: &Json) -> Result<Json, Vec<Error>> {
    let request: ReadRequest = Error::read(request).map_err(|error| vec![error])?;
    let in_file = |errors: Vec<Error>| errors.into_iter().map(|error| error.under("/file")).collect::<Vec<_>>();
    let available = match request.available {
        Some(named) => releases(host, named, "available")?,
        None => at_hand(host, &Export::from_json(&request.file).map_err(|error| in_file(vec![error]))?.pins()),
    };
    Ok(super::marked(true, read_export(&request.file, &available).map_err(in_file)?))
}

/// Reads the pack IDs, paths and releases under a key of the request.
fn releases(host: &impl Host, named: Vec<Json>, key: &str) -> Result<Vec<Json>, Vec<Error>> {
    let read = |(position, written): (usize, Json)| match written.as_str() {
        Some(name) => {
            host.published(name).map_err(|error| vec![error.under(Pointer::default().join(key).join(position))])
        }
        None => Ok(written),
    };
    named.into_iter().enumerate().map(read).collect()
}

fn at_hand(host: &impl Host, pins: &[PackPin]) -> Vec<Json> {
    pins.iter().filter_map(|pin| host.published_for(pin)).collect()
}
