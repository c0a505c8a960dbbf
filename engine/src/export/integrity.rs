//! The hash that tells one release from another of the same ID and version.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::Json;

const PREFIX: &str = "sha256-";

/// `sha256-`, and then a release's hash in base64.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Integrity(String);

/// Some text isn't written as an [`Integrity`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NotAnIntegrity;

impl fmt::Display for NotAnIntegrity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("expected `sha256-` and 44 characters of base64")
    }
}

impl TryFrom<String> for Integrity {
    type Error = NotAnIntegrity;

    fn try_from(text: String) -> Result<Self, NotAnIntegrity> {
        let digits = text.strip_prefix(PREFIX).and_then(|hash| hash.strip_suffix('=')).ok_or(NotAnIntegrity)?;
        let is_base64 = digits.bytes().all(|digit| digit.is_ascii_alphanumeric() || b"+/".contains(&digit));
        if is_base64 && digits.len() == 43 { Ok(Self(text)) } else { Err(NotAnIntegrity) }
    }
}

impl fmt::Display for Integrity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Hashes a release's canonical JSON (RFC 8785), so that the way it was written out makes no difference.
///
/// It takes the document as it was published, since a [`PackRelease`](crate::model::PackRelease) leaves keys out.
pub fn release_integrity(release: &Json) -> Integrity {
    // Only a number that isn't finite has no canonical form, and a `Json` can't hold one.
    let canonical = serde_json_canonicalizer::to_vec(release).unwrap_or_default();
    Integrity(format!("{PREFIX}{}", STANDARD.encode(Sha256::digest(canonical))))
}
