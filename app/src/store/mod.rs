//! Everything on disk: character files, the library, packs and settings.

mod character_file;
pub mod data;
pub mod faults;
mod game;
mod home;
mod homebrew;
mod index;
mod installed;
mod library;
mod lock;
pub mod new_pack;
mod note;
mod on_disk;
mod own_data;
mod own_file;
pub mod pack_folder;
mod portrait;
mod preload;
mod progress;
mod recovery;
pub mod release;
mod replacing;
mod revising;
mod roll_log;
mod second_thread;
mod settings;
mod shelf;
mod table;
mod transaction;
mod unknown_keys;
mod versions;
mod write;

pub use character_file::CharacterFile;
pub use data::{Cause, FileProblem, Notation};
pub use game::{Game, GameProblem, Origin, Pack};
pub use home::Home;
pub use homebrew::{Homebrew, mentions};
pub use index::{Index, Indexed, Kind, Stamp};
pub use installed::Installed;
pub use library::{Library, file_name, is_named_as_conflict, precedence, unused};
pub use lock::Lock;
pub use note::Note;
pub use on_disk::{Fingerprint, OnDisk};
pub use own_data::{NoteBlock, OwnData};
pub use portrait::Portrait;
pub use progress::{Answers, Picks, Place, Progress};
pub use recovery::{Recovered, Recovery};
pub use replacing::{Export, Exported, Force, Form, keep_replaced};
pub use revising::text_of;
pub use roll_log::{LoggedRoll, RollLog};
pub use second_thread::SecondThread;
pub use settings::{Paper, Settings, Theme, WindowSize};
pub use shelf::{FREEFORM, Shelf, built_in_source};
pub use table::{Clock, Member, Npc, Table};
pub use transaction::{Journal, Writing};
pub use unknown_keys::{UnknownKey, unknown_keys};
pub use versions::{Version, Versions};
pub use write::{make_folder, to_text, write_bytes, write_text};

impl From<sheaf_engine::Error> for Cause {
    fn from(error: sheaf_engine::Error) -> Self {
        Self::Shape {
            at: error.path.clone().unwrap_or_default(),
            message: error.text("message").unwrap_or_default().into(),
        }
    }
}
