//! A pack's release, by itself or in the archive that npm makes.

use super::{Detected, Input};

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    infer::archive::is_gz(bytes)
}

pub(super) fn archive(input: &Input) -> Option<Detected> {
    is_archive(input.bytes).then_some(Detected::Pack)
}

pub(super) fn release(input: &Input) -> Option<Detected> {
    input.data?.get("manifest").map(|_| Detected::Pack)
}
