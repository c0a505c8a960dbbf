//! The roll that was last pointed at, its options, and previews of any roll under them.

use std::cell::OnceCell;
use std::rc::Rc;

use sheaf_engine::Map;

use super::form::{TARGET, roles};
use super::{Form, Prepared, Previews, RollOptions, RollPreview};
use crate::document::{DocId, Document, Documents};
use crate::present::RollRequest;

#[derive(Default)]
pub struct NextRoll {
    /// The roll whose options are shown, and who would make it.
    aimed: Option<(DocId, RollRequest)>,
    pub pinned: bool,
    pub(super) times_pinned: u64,
    pub options: RollOptions,
    previews: Previews,
    form: OnceCell<Option<Form>>,
}

impl NextRoll {
    pub fn is_aimed_at(&self, roller: DocId, request: &RollRequest) -> bool {
        self.aimed.as_ref().is_some_and(|(own, aimed)| *own == roller && aimed == request)
    }

    /// Whether the options were set for a character, as opposed to another at its table.
    fn has_options_of(&self, roller: DocId) -> bool {
        self.aimed.as_ref().is_none_or(|(own, _)| *own == roller)
    }

    /// Whether pointing at a roll turns the tray to it. That never costs an option that has been set.
    pub fn follows_pointer_to(&self, roller: DocId, request: &RollRequest) -> bool {
        let keeps_options = self.has_options_of(roller) || self.options == RollOptions::default();
        keeps_options && !self.pinned && !self.is_aimed_at(roller, request)
    }

    /// The options as they apply to a roll. Parameters are only for the action and item that they were set on.
    pub(super) fn options_for(&self, roller: DocId, request: &RollRequest) -> RollOptions {
        if !self.has_options_of(roller) {
            return RollOptions::default();
        }
        let mut options = self.options.clone();
        if self.aimed.as_ref().is_none_or(|(_, aimed)| aimed.action != request.action) {
            options.params.clear();
        }
        options
    }

    fn aim(&mut self, roller: DocId, request: RollRequest) {
        self.options = self.options_for(roller, &request);
        self.aimed = Some((roller, request));
        self.form.take();
    }

    pub(super) fn point_at(&mut self, roller: DocId, request: RollRequest, marked: &[DocId], documents: &Documents) {
        if !self.pinned || self.form(marked, documents).is_none() {
            self.aim(roller, request);
        }
    }

    pub(super) fn pin(&mut self, roller: DocId, request: RollRequest) {
        self.aim(roller, request);
        self.pinned = true;
        self.times_pinned += 1;
    }

    pub(super) fn set_options(&mut self, options: RollOptions) {
        // Moving the pointer to another action would lose a parameter.
        if options.params != self.options.params {
            self.pinned = true;
        }
        self.options = options;
    }

    pub(super) fn reset(&mut self) {
        self.options = RollOptions::default();
        self.pinned = false;
    }

    /// Options last for one roll of the character that they were set for.
    pub(super) fn reset_for(&mut self, roller: DocId) {
        if self.has_options_of(roller) {
            self.reset();
        }
    }

    /// For when another sheet is shown.
    pub(crate) fn clear(&mut self) {
        self.reset();
        self.aimed = None;
    }

    pub(super) fn forget_words(&mut self) {
        self.previews = Previews::default();
        self.form.take();
    }

    /// A roll that is ready to run, and the characters in its roles.
    pub(super) fn prepare(
        roller: &Document,
        request: &RollRequest,
        options: &RollOptions,
        marked: &[DocId],
        documents: &Documents,
    ) -> (Prepared, Map<Vec<DocId>>) {
        let targets = targets_for(roller, request, options, marked);
        let offered = roller.evaluation().action(&request.action);
        let mut participants = Map::default();
        for (role, ids) in &targets {
            if offered.is_some_and(|offered| offered.definition.participants.contains_key(role)) {
                let present = ids.iter().filter_map(|&id| documents.get(id));
                participants.insert(role.clone(), present.map(|document| document.evaluation().to_view()).collect());
            }
        }
        (Prepared::new(roller, request, options, participants), targets)
    }

    /// What a roll would do now.
    pub(crate) fn preview(
        &self,
        roller: &Document,
        request: &RollRequest,
        marked: &[DocId],
        documents: &Documents,
    ) -> Rc<RollPreview> {
        self.previews.get_or_make(roller.id(), request, || {
            let options = self.options_for(roller.id(), request);
            RollPreview::new(roller, &Self::prepare(roller, request, &options, marked, documents).0)
        })
    }

    pub(crate) fn form(&self, marked: &[DocId], documents: &Documents) -> Option<&Form> {
        let make = || {
            let (roller, request) = self.aimed.as_ref()?;
            let roller = documents.get(*roller)?;
            let (prepared, targets) = Self::prepare(roller, request, &self.options, marked, documents);
            Form::new(roller, request, &prepared, &targets)
        };
        self.form.get_or_init(make).as_ref()
    }
}

/// The characters that are set for a roll, or else those that are marked at the table. The marked ones fill the role
/// `target`, or the first that isn't for allies.
fn targets_for(roller: &Document, request: &RollRequest, options: &RollOptions, marked: &[DocId]) -> Map<Vec<DocId>> {
    let offered = roller.evaluation().action(&request.action);
    let roles: Vec<_> = offered.into_iter().flat_map(|offered| roles(&offered.definition)).collect();
    let mut targets = options.targets.clone();
    targets.retain(|wanted, _| roles.iter().any(|(role, _)| role == wanted));
    let open = roles.into_iter().filter(|(role, _)| !roller.game().extras.ally_roles.contains(role));
    if let Some((role, max)) = open.min_by_key(|(role, _)| *role != TARGET) {
        let mut marked = marked.to_vec();
        // Whoever is marked among others, and rolls, is seldom their own target.
        if marked.len() > 1 && max.is_some() {
            marked.retain(|id| *id != roller.id());
        }
        // Of more than it takes, the latest count.
        marked.drain(..marked.len().saturating_sub(max.unwrap_or(usize::MAX)));
        if !marked.is_empty() {
            targets.entry(role).or_insert(marked);
        }
    }
    targets
}
