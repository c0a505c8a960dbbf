//! What each root is bound to: a type while checking, a value while evaluating.

use std::sync::Arc;

use super::Root;

/// Every step into a formula's surroundings binds one more root, so a binding shares those outside it.
#[derive(Debug, Clone)]
pub(super) struct Rooted<T>(Option<Arc<Binding<T>>>);

#[derive(Debug)]
struct Binding<T> {
    root: Root,
    /// `None` hides an outer binding.
    to: Option<T>,
    outer: Rooted<T>,
}

impl<T> Default for Rooted<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Rooted<T> {
    pub fn with(&self, root: Root, to: Option<T>) -> Self {
        // Binding the same root again and again mustn't make the chain any longer.
        let outer = self.0.as_ref().filter(|last| last.root == root).map_or(self, |last| &last.outer);
        let outer = Self(outer.0.clone());
        if to.is_none() && outer.get(root).is_none() {
            outer
        } else {
            Self(Some(Arc::new(Binding { root, to, outer })))
        }
    }

    #[inline]
    pub fn get(&self, root: Root) -> Option<&T> {
        let mut binding = self.0.as_ref()?;
        while binding.root != root {
            binding = binding.outer.0.as_ref()?;
        }
        binding.to.as_ref()
    }
}
