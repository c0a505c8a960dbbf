//! A file's earlier versions, thinned with age and bounded in size.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sheaf_files::pack_folder;

use super::{FileProblem, write};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// Up to each age, the last version of every such stretch is kept. Both are in seconds.
const STRETCHES: [(u64, u64); 5] =
    [(10 * MINUTE, MINUTE), (2 * HOUR, 10 * MINUTE), (2 * DAY, HOUR), (30 * DAY, DAY), (u64::MAX, 30 * DAY)];
/// These many are kept whatever their stretch, and no limit leaves fewer.
const LATEST: usize = 3;
/// The limits hold for landmarks and for the others separately, so that neither kind crowds out the other.
const MAX_VERSIONS: usize = 150;
const MAX_BYTES: u64 = 20 * 1024 * 1024;
const LANDMARK: &str = "-landmark";

#[derive(Debug, Clone, PartialEq)]
pub struct Version {
    pub path: PathBuf,
    pub time: SystemTime,
    /// A landmark is from just before an upgrade, a restore or a loss of comments. It isn't thinned out with age.
    pub is_landmark: bool,
}

pub struct Versions {
    pub(super) folder: PathBuf,
}

fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

impl Version {
    fn at(path: PathBuf) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?;
        let time = UNIX_EPOCH.checked_add(Duration::from_millis(stem.trim_end_matches(LANDMARK).parse().ok()?))?;
        Some(Self { is_landmark: stem.ends_with(LANDMARK), time, path })
    }

    pub fn age(&self) -> Duration {
        self.time.elapsed().unwrap_or_default()
    }
}

/// Brings the landmarks, or the others, within the limits. Those go first whose neighbours are closest together for
/// their age, so what stays still reaches from the newest to the oldest.
fn fit(versions: &mut Vec<&Version>, of_landmarks: bool) {
    let size = |version: &Version| version.path.metadata().map_or(0, |file| file.len());
    let limited = versions.iter().filter(|version| version.is_landmark == of_landmarks);
    let mut count = limited.clone().count();
    let mut bytes: u64 = limited.map(|version| size(version)).sum();
    while count > LATEST && (count > MAX_VERSIONS || bytes > MAX_BYTES) {
        let age = |at: usize| versions[at].age().as_secs_f64() + MINUTE as f64;
        let gap = |at: usize| age(at + 1) / age(at - 1);
        let between = (1..versions.len() - 1).filter(|&at| versions[at].is_landmark == of_landmarks);
        let Some(closest) = between.min_by(|&one, &other| gap(one).total_cmp(&gap(other))) else { return };
        bytes = bytes.saturating_sub(size(versions.remove(closest)));
        count -= 1;
    }
}

impl Versions {
    /// The versions are listed newest first.
    pub fn list(&self) -> Vec<Version> {
        let mut versions: Vec<_> =
            pack_folder::children(&self.folder).unwrap_or_default().into_iter().filter_map(Version::at).collect();
        versions.sort_by_key(|version| std::cmp::Reverse(version.time));
        versions
    }

    fn path(&self, time: SystemTime, is_landmark: bool) -> PathBuf {
        self.folder.join(format!("{}{}.json", since_1970(time).as_millis(), if is_landmark { LANDMARK } else { "" }))
    }

    /// Adds a file's contents as they were at some time, unless they are the newest already.
    pub fn keep(&self, bytes: &[u8], time: SystemTime, is_landmark: bool) -> Result<(), FileProblem> {
        let newest = self.list().into_iter().next();
        if newest.as_ref().is_some_and(|newest| std::fs::read(&newest.path).is_ok_and(|kept| kept == bytes)) {
            if is_landmark {
                self.mark_newest();
            }
            return Ok(());
        }
        // A clock that was set back mustn't make it pass for an older one.
        let time = newest.map_or(time, |newest| time.max(newest.time + Duration::from_millis(1)));
        write::make_folder(&self.folder)?;
        write::write_for(write::Readers::Owner, &self.path(time, is_landmark), bytes)?;
        self.thin();
        Ok(())
    }

    /// Makes it a landmark. Failing that, it is kept as long as any other.
    fn mark_newest(&self) {
        if let Some(newest) = self.list().first() {
            std::fs::rename(&newest.path, self.path(newest.time, true)).ok();
        }
    }

    fn thin(&self) {
        let versions = self.list();
        let mut stretches = HashSet::new();
        let mut wanted = Vec::new();
        for (position, version) in versions.iter().enumerate() {
            let (_, length) =
                STRETCHES.into_iter().find(|(age, _)| version.age().as_secs() <= *age).unwrap_or_default();
            let is_last = stretches.insert((length, since_1970(version.time).as_secs() / length.max(1)));
            if is_last || version.is_landmark || position < LATEST || position + 1 == versions.len() {
                wanted.push(version);
            }
        }
        fit(&mut wanted, false);
        fit(&mut wanted, true);
        for version in versions.iter().filter(|version| !wanted.contains(version)) {
            // One that stays is only one too many.
            std::fs::remove_file(&version.path).ok();
        }
    }

    /// Keeps what a file holds now.
    pub fn keep_file(&self, file: &Path, bytes: &[u8], is_landmark: bool) -> Result<(), FileProblem> {
        let now = SystemTime::now();
        self.keep(
            bytes,
            file.metadata().and_then(|file| file.modified()).map_or(now, |time| time.min(now)),
            is_landmark,
        )
    }
}
