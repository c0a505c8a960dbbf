//! Pictures, which become portraits.

use image::ImageFormat;

use super::{Detected, Input};

/// Some formats' first bytes are plain letters, which a text may start with too.
pub(super) fn by_contents(input: &Input) -> Option<Detected> {
    (input.text.is_none() && image::guess_format(input.bytes).is_ok()).then_some(Detected::Picture)
}

/// A damaged picture is still taken for one, so that the refusal speaks of pictures.
pub(super) fn by_name(input: &Input) -> Option<Detected> {
    ImageFormat::from_path(input.name).is_ok().then_some(Detected::Picture)
}
