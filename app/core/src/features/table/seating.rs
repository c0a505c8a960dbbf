//! Keeping the members of a table open.

use indexmap::IndexMap;

use crate::document::{DocId, Document, Documents};
use crate::features::Context;
use crate::store::Member;

/// The table that is showing, or whose member is.
#[derive(Default)]
pub struct Seating {
    table: Option<DocId>,
    /// The members' documents, by member ID.
    seats: IndexMap<String, DocId>,
    /// The members that rolls and changes are aimed at, in the order that they were marked.
    marked: Vec<String>,
    marked_documents: Vec<DocId>,
}

/// What is in a member's place.
pub enum Seat<'a> {
    Character(&'a Document),
    Name,
    /// The library has no character with its ID.
    Missing,
    Unreadable,
}

impl Seating {
    pub fn table(&self) -> Option<DocId> {
        self.table
    }

    pub fn is_seated(&self, document: DocId) -> bool {
        self.seats.values().any(|seated| *seated == document)
    }

    pub fn marked(&self) -> &[String] {
        &self.marked
    }

    pub(crate) fn marked_documents(&self) -> &[DocId] {
        &self.marked_documents
    }

    pub(super) fn document_of(&self, member: &str) -> Option<DocId> {
        self.seats.get(member).copied()
    }

    pub fn seat_of<'a>(&self, member: &Member, documents: &'a Documents) -> Seat<'a> {
        match self.document_of(&member.id).and_then(|id| documents.get(id)) {
            Some(document) => Seat::Character(document),
            None if member.npc.is_some() => Seat::Unreadable,
            None if member.character.is_some() => Seat::Missing,
            None => Seat::Name,
        }
    }

    /// The members that have sheets, in turn order.
    pub fn seated<'a>(&'a self, documents: &'a Documents) -> impl Iterator<Item = (&'a Member, &'a Document)> {
        let table = self.table.and_then(|id| documents.get(id)?.table());
        let members = table.into_iter().flat_map(|table| &table.members);
        members.filter_map(|member| Some((member, documents.get(self.document_of(&member.id)?)?)))
    }

    pub(super) fn mark(&mut self, members: Vec<String>) {
        self.marked_documents = members.iter().filter_map(|member| self.document_of(member)).collect();
        self.marked = members;
    }

    /// Goes to the table that belongs with the document that is showing, if any does.
    pub(crate) fn follow(&mut self, showing: Option<DocId>, context: &mut Context) {
        let keeper = showing.and_then(|id| context.documents.get(id)).map(|own| context.documents.keeper(own));
        let table = match keeper {
            Some(document) if document.table().is_some() => Some(document.id()),
            Some(document) if self.is_seated(document.id()) => self.table,
            _ => None,
        };
        self.seat_at(table, context);
    }

    pub(super) fn seat_at(&mut self, table: Option<DocId>, context: &mut Context) {
        let open = table.and_then(|id| Some((id, context.documents.get(id)?.table()?)));
        let Some((id, contents)) = open else {
            *self = Self::default();
            context.seated.clear();
            return;
        };
        let mut marked = std::mem::take(&mut self.marked);
        marked.retain(|member| self.table == Some(id) && contents.position(member).is_some());
        self.table = Some(id);
        self.seats = open_members(context, id);
        context.seated = self.seats.values().copied().collect();
        self.mark(marked);
    }
}

/// Opens the members of a document, if it is a table. Gives them by member ID, in turn order.
pub(crate) fn open_members(context: &mut Context, table: DocId) -> IndexMap<String, DocId> {
    let contents = context.documents.get(table).and_then(|document| document.file().own.table.clone());
    let mut seats = IndexMap::new();
    for member in contents.iter().flat_map(|contents| &contents.members) {
        if let Some(document) = open_member(context, table, member) {
            seats.insert(member.id.clone(), document);
        }
    }
    seats
}

fn open_member(context: &mut Context, table: DocId, member: &Member) -> Option<DocId> {
    if member.npc.is_some() {
        return context.documents.open_npc(table, member, &context.packs);
    }
    let listed = context.list.characters().iter().find(|own| own.id.is_some() && own.id == member.character)?;
    context.open(&listed.path.clone()).ok()
}
