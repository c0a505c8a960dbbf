//! What features work out from a document, kept until the document changes.

use std::any::Any;
use std::cell::OnceCell;

/// At most one value of each type. It is a list that only grows, so a value can be lent out while others are added.
#[derive(Default)]
pub(super) struct Derived(OnceCell<Box<Slot>>);

struct Slot {
    /// A `OnceCell` of the slot's type.
    cell: Box<dyn Any>,
    rest: Derived,
}

impl Derived {
    pub fn cell<T: Any>(&self) -> &OnceCell<T> {
        let slot =
            self.0.get_or_init(|| Box::new(Slot { cell: Box::new(OnceCell::<T>::new()), rest: Self::default() }));
        match slot.cell.downcast_ref() {
            Some(cell) => cell,
            None => slot.rest.cell(),
        }
    }
}
