//! What is active on a character, and why.

use std::sync::{Arc, OnceLock};

use super::choices::ChoiceInstance;
use super::walk::Branch;
use super::{Declared, Issue, ListedActivation, Via};
use crate::base::{Error, Id};
use crate::formula::Bindings;
use crate::model::*;
use crate::ruleset::Unaltered;

/// What an activation activates.
#[derive(Clone)]
pub(crate) enum Content {
    /// What every character has.
    Rules(Arc<Item>),
    Item(Arc<Item>),
    Inline(Arc<PickedInline>),
}

pub(crate) struct PickedInline {
    pub option: Arc<InlineOption>,
    pub(super) name: Id,
    pub(super) text_root: Id,
}

/// A reason to apply some content's effects, grants and choices.
#[derive(Clone)]
pub(crate) struct Activation {
    pub content: Content,
    pub via: Via,
    pub scope: Scope,
    /// The activation that granted it, owns its choice or carries it as a template.
    pub parent: Option<usize>,
    /// Its owner among the character's copies.
    pub copy: Option<usize>,
    pub source: Source,
    pub roots: Bindings,
    pub unaltered: Unaltered,
    /// For a pick: its choice's path, then the option.
    pub path: Option<ChoicePath>,
    pub waived: bool,
    pub kept: bool,
    pub kept_by: Option<usize>,
    /// Positions in [`Activations::choices`].
    pub choices: Vec<usize>,
}

impl Activation {
    pub(super) fn of(item: &Arc<Item>, via: Via, entry: Option<Id>, roots: Bindings) -> Self {
        let kind = if item.is_template() { SourceKind::Template } else { SourceKind::Item };
        Self {
            content: Content::Item(item.clone()),
            via,
            scope: if via == Via::Applied { Scope::Applied } else { Scope::Holder },
            parent: None,
            copy: None,
            source: Source { entry, ..Source::new(kind, &item.id) },
            roots,
            unaltered: if via == Via::Template { Unaltered::Nothing } else { Unaltered::Item },
            path: None,
            waived: false,
            kept: false,
            kept_by: None,
            choices: Vec::new(),
        }
    }

    /// Content reached from this activation, which is at `position`.
    pub(super) fn reach(&self, position: usize, item: &Arc<Item>, via: Via, roots: Bindings) -> Self {
        Self { parent: Some(position), copy: self.copy, ..Self::of(item, via, self.source.entry.clone(), roots) }
    }

    /// What the IDs of its prerequisites and effects start with. The rules' is empty.
    pub fn name(&self) -> &Id {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.id,
            Content::Inline(inline) => &inline.name,
        }
    }

    /// The qualified root of its text keys. The rules' is empty.
    pub fn text_root(&self) -> &Id {
        if let Content::Inline(inline) = &self.content { &inline.text_root } else { self.name() }
    }

    pub(super) fn written_choices(&self) -> &[Arc<Choice>] {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.choices,
            Content::Inline(inline) => &inline.option.choices,
        }
    }

    pub fn item(&self) -> Option<&Arc<Item>> {
        match &self.content {
            Content::Item(item) => Some(item),
            _ => None,
        }
    }

    /// Its item, or the rules as one.
    pub fn item_or_rules(&self) -> Option<&Arc<Item>> {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => Some(item),
            Content::Inline(_) => None,
        }
    }

    /// What something it carries comes from. The rules are each pack's own.
    pub fn source_in(&self, pack: &Id) -> Source {
        if self.source.id.is_some() { self.source.clone() } else { Source::new(SourceKind::Rules, pack) }
    }
}

/// Everything that is active on a character.
#[derive(Default)]
pub(crate) struct Activations {
    /// The activations in instance order, the rules first.
    pub all: Vec<Arc<Activation>>,
    pub choices: Vec<Arc<ChoiceInstance>>,
    /// What the rules lead to, then what each copy does.
    pub(super) branches: Vec<Branch>,
    pub(super) follow_ups: OnceLock<Vec<Declared>>,
    /// Each `immune` issue, with the activation whose immunity raised it.
    pub immune: Vec<(usize, Issue)>,
    pub errors: Vec<Error>,
}

impl Activations {
    /// An activation and those that it was reached through, nearest first.
    pub fn lineage(&self, position: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(position), |&own| self.all[own].parent)
    }

    /// The activation itself if it is an item's, else the item's that an inline option was picked under.
    pub fn content_at(&self, position: usize) -> Option<usize> {
        self.lineage(position).find(|&own| self.all[own].item().is_some())
    }

    /// The copy or pick that an activation is, or that granted it.
    pub fn node(&self, position: usize) -> Option<Node> {
        let mut lineage = self.lineage(position).map(|own| &self.all[own]);
        let node = lineage.find(|own| matches!(own.via, Via::Copy | Via::Pick))?;
        if node.via == Via::Copy {
            return Some(Node::Copy { entry: node.source.entry.clone()? });
        }
        let mut path = node.path.clone()?;
        let option = path.choice.pop()?;
        Some(Node::Pick { path, option })
    }

    /// How a change names the state that an activation's content has of its own.
    pub fn state_address(&self, position: usize) -> Option<Aim> {
        let activation = &self.all[position];
        match activation.via {
            Via::Grant => Some(Aim::Grant { node: self.node(position)?, grant: activation.item()?.id.clone() }),
            Via::Pick => self.node(position).map(Aim::from),
            Via::Copy | Via::Template | Via::Applied => Some(Aim::Entry { entry: activation.source.entry.clone()? }),
        }
    }

    /// The content activations, as `computeSheet` lists them.
    pub fn listed(&self) -> Vec<ListedActivation> {
        // For each activation, the listed position of itself or of its nearest listed owner.
        let mut nearest: Vec<Option<usize>> = Vec::with_capacity(self.all.len());
        let mut count = 0..;
        for activation in &self.all {
            nearest.push(if activation.item().is_some() {
                count.next()
            } else {
                activation.parent.and_then(|parent| nearest[parent])
            });
        }
        let listed = self.all.iter().filter_map(|activation| {
            Some(ListedActivation {
                item: activation.item()?.id.clone(),
                entry: activation.source.entry.clone(),
                via: activation.via,
                scope: Some(activation.scope).filter(|scope| *scope == Scope::Applied),
                parent: activation.parent.and_then(|parent| nearest[parent]),
                kept_by: activation.kept_by.and_then(|keeper| nearest[keeper]),
                path: activation.path.clone(),
            })
        });
        let mut all = Vec::with_capacity(self.all.len());
        all.extend(listed);
        all
    }
}
