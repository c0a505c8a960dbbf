//! What every other layer shares: identifiers, plain values, errors and limits.

mod error;
mod id;
pub mod limits;
mod literal;
pub(crate) mod number;
mod packed;
pub(crate) mod text;

pub use error::{Error, ErrorCode, ErrorDetail};
pub use id::{Id, Map, tag_matches};
pub use literal::Literal;
pub use number::Rounding;
pub(crate) use packed::{Packed, Part};

/// Free-form JSON: error data, extensions and documents not yet parsed.
pub type Json = serde_json::Value;
/// A JSON object, in written order.
pub type JsonObject = serde_json::Map<String, Json>;
pub(crate) use id::{key, with_joined};
