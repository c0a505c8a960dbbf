//! Open Character Format files, and Sheaf's tables, which are written as such files.

use sheaf_engine::Json;
use sheaf_files::data::Cause;

use super::{Detected, Input, other_apps};
use crate::store::NAMESPACE;

fn is_character(data: &Json) -> bool {
    data.get("packs").is_some() || data.get("specVersion").is_some()
}

pub(super) fn detect(input: &Input) -> Option<Detected> {
    let data = input.data.filter(|data| is_character(data))?;
    let is_table = data["extensions"][NAMESPACE].get("table").is_some();
    Some(if is_table { Detected::Table } else { Detected::Character })
}

/// Refuses data that is neither a character nor a table, and names the app that it comes from if that is known.
pub(crate) fn require_character(data: &Json) -> Result<(), Cause> {
    if is_character(data) {
        return Ok(());
    }
    Err(other_apps::app_of(data).map_or(Cause::NotACharacter, Cause::OtherApp))
}
