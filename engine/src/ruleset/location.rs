//! Where a document is in the input, and where its parts are in it.

use crate::base::{Error, Id, Map, Pointer};

/// A place within a document. It is spelled out as a [`Pointer`] only when something is noted there.
#[derive(Clone, Copy)]
pub(super) enum At<'a> {
    Root,
    Key(&'a At<'a>, &'a str),
    Index(&'a At<'a>, usize),
}

impl At<'_> {
    pub fn key<'b>(&'b self, key: &'b str) -> At<'b> {
        At::Key(self, key)
    }

    pub fn index(&self, position: usize) -> At<'_> {
        At::Index(self, position)
    }

    /// The members of the list that is here, each with its place.
    pub fn members<T>(&self, list: impl IntoIterator<Item = T>) -> impl Iterator<Item = (At<'_>, T)> {
        list.into_iter().enumerate().map(|(position, member)| (self.index(position), member))
    }

    /// The entries of the map that is here, each with its place.
    pub fn entries<'b, T>(&'b self, map: &'b mut Map<T>) -> impl Iterator<Item = (At<'b>, &'b Id, &'b mut T)> {
        map.iter_mut().map(|(key, value)| (self.key(key), key, value))
    }

    pub fn pointer(self) -> Pointer {
        match self {
            Self::Root => Pointer::default(),
            Self::Key(parent, key) => parent.pointer().join(key),
            Self::Index(parent, position) => parent.pointer().join(position),
        }
    }
}

/// A pack's rules or one of its items, within the input.
#[derive(Clone, Default)]
pub(super) struct Location {
    document: Pointer,
    /// Some parts are read elsewhere than they are written, as a family's entries are. Each pair has where one is
    /// read in the document, and where it is written in the input.
    moved: Vec<(Pointer, Pointer)>,
}

impl Location {
    pub fn new(document: Pointer) -> Self {
        Self { document, moved: Vec::new() }
    }

    pub fn note_moved(&mut self, read: At, written: Pointer) {
        self.moved.push((read.pointer(), written));
    }

    /// Where in the input the author wrote a part.
    pub fn written(&self, at: At) -> Pointer {
        self.written_at(&at.pointer())
    }

    fn written_at(&self, read: &Pointer) -> Pointer {
        // A move is noted after those of the parts around it, so the last that fits is the innermost.
        let moved = self.moved.iter().rev().find_map(|(from, to)| Some(to.concat(&read.below(from)?)));
        moved.unwrap_or_else(|| self.document.concat(read))
    }

    /// The format has a load error's `path` name the whole document, so the part is given as its exact place.
    pub fn place(&self, error: Error, at: At) -> Error {
        error.at(self.document.clone()).exactly_at(self.written(at))
    }

    /// Places an error from reading the document as a type, whose path starts at the document.
    pub fn place_misread(&self, error: Error) -> Error {
        let written = self.written_at(&error.path.clone().unwrap_or_default());
        error.under(self.document.clone()).exactly_at(written)
    }
}
