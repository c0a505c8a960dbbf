//! Short texts, which packs repeat and sheets compare by the thousand.

use std::cell::RefCell;
use std::hash::Hasher;
use std::sync::Arc;

use rustc_hash::FxHasher;

const LONGEST_SHARED: usize = 96;
const SLOTS: usize = 4096;

thread_local! {
    /// The latest text of each hash. A newer one takes its place, so this never grows.
    static RECENT: RefCell<Box<[Option<Arc<str>>]>> = RefCell::new(vec![None; SLOTS].into());
}

/// The text, without a new allocation if it came up lately.
pub(crate) fn shared(text: &str) -> Arc<str> {
    if text.len() > LONGEST_SHARED {
        return text.into();
    }
    let mut hasher = FxHasher::default();
    hasher.write(text.as_bytes());
    let recall =
        |recent: &RefCell<Box<[Option<Arc<str>>]>>| match &mut recent.borrow_mut()[hasher.finish() as usize % SLOTS] {
            Some(known) if same(known, text) => known.clone(),
            slot => slot.insert(text.into()).clone(),
        };
    RECENT.try_with(recall).unwrap_or_else(|_| text.into())
}

/// `==`, for texts that are mostly either one allocation or unlike in length or at the end, as qualified IDs are.
#[inline]
pub(crate) fn same(left: &str, right: &str) -> bool {
    left.len() == right.len()
        && (std::ptr::eq(left.as_ptr(), right.as_ptr())
            || left.as_bytes().last() == right.as_bytes().last() && left == right)
}
