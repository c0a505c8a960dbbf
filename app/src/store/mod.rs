//! Everything on disk: character files, the library, packs and settings.

mod character_file;
pub mod data;
pub mod faults;
mod home;
mod homebrew;
mod index;
mod library;
mod note;
mod own_data;
mod own_file;
mod pack_folder;
mod portrait;
mod progress;
mod roll_log;
mod settings;
mod shelf;
mod table;
mod transaction;
mod write;

pub use character_file::CharacterFile;
pub use data::{Cause, FileProblem, Notation};
pub use home::Home;
pub use homebrew::{Homebrew, mentions};
pub use index::{Index, Indexed, Kind, Stamp};
pub use library::{Library, file_name, unused};
pub use note::Note;
pub use own_data::OwnData;
pub use portrait::Portrait;
pub use progress::{Answers, Picks, Place, Progress};
pub use roll_log::{LoggedRoll, RollLog};
pub use settings::{Settings, Theme};
pub use shelf::{FREEFORM, Game, GameProblem, Pack, Shelf};
pub use table::{Clock, Member, Npc, Table};
pub use transaction::Journal;
pub use write::{make_folder, to_text, write_bytes, write_text};

impl From<sheaf_engine::Error> for Cause {
    fn from(error: sheaf_engine::Error) -> Self {
        Self::Shape {
            at: error.path.clone().unwrap_or_default(),
            message: error.text("message").unwrap_or_default().into(),
        }
    }
}
