//! Words. The app's own are Fluent messages; a pack's are ICU messages, through [`Wording`].

mod actions;
mod blocks;
mod fluent;
mod icu;
mod issues;
mod item_fields;
mod names;
mod numbers;
mod problems;
mod wording;

pub use actions::{Tense, dice_in_words, dice_text, shown_dice};
pub use blocks::escape_markdown;
pub use fluent::{app_languages, language, set_language, translate};
pub use fluent_bundle::FluentArgs;
pub use icu::{Argument, escape_message, format_message};
pub use names::{list, stated_max};
pub use numbers::{format_number, plain_number};
pub use problems::{error_as_written, file_problem, game_problem};
pub use wording::{Texts, Wording, capitalized, pack_name, pack_text, readable};

pub use crate::tr;
