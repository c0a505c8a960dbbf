//! What is active on a character, and why.

use std::sync::{Arc, OnceLock};

use super::choices::ChoiceInstance;
use super::grants::Granted;
use super::walk::Branch;
use super::{Declared, Issue, Via};
use crate::base::{Error, Id};
use crate::formula::{Bindings, Formula, Record, Root, Value};
use crate::model::*;
use crate::ruleset::{Rules, Unaltered};

/// What an activation activates.
#[derive(Clone)]
pub(crate) enum Content {
    /// What every character has.
    Rules(Arc<Item>),
    Item(Arc<Item>),
    Inline(Arc<PickedInline>),
    /// A pick that its choice's `activeWhen` holds back. It is here only so that its own choices are asked.
    Dormant(Arc<DormantPick>),
}

pub(crate) struct DormantPick {
    pub(super) choices: Vec<Arc<Choice>>,
    pub(super) name: Id,
    pub(super) text_root: Id,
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
    /// Where it is in [`Activations::all`].
    pub position: usize,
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
    pub grant: Option<Arc<Granted>>,
    /// For the entry of an aura that the character is inside. The aura's rules take the place of the item's.
    pub aura: Option<Arc<Aura>>,
    /// The templates that are kept on it, if it is picked or granted.
    pub templates: Vec<Arc<Item>>,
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
            position: 0,
            path: None,
            grant: None,
            aura: None,
            templates: Vec::new(),
            waived: false,
            kept: false,
            kept_by: None,
            choices: Vec::new(),
        }
    }

    /// Content reached from this activation.
    pub(super) fn reach(&self, item: &Arc<Item>, via: Via, roots: Bindings) -> Self {
        Self { parent: Some(self.position), copy: self.copy, ..Self::of(item, via, self.source.entry.clone(), roots) }
    }

    /// The same with the templates that are kept on it, which its roots have merged already.
    pub(super) fn keeping(self, templates: Vec<Arc<Item>>) -> Self {
        if templates.is_empty() { self } else { Self { templates, unaltered: Unaltered::Nothing, ..self } }
    }

    /// Whether it is held content that has no copy of its own.
    pub fn is_picked_or_granted(&self) -> bool {
        matches!(self.via, Via::Pick | Via::Grant) && self.item().is_some()
    }

    /// The pick that it is, or whose tree keeps the picks and state of the grant that it is.
    pub fn pick_path(&self) -> Option<&ChoicePath> {
        self.path.as_ref().or_else(|| self.grant.as_ref()?.node.as_ref())
    }

    /// What the IDs of its prerequisites and effects start with. The rules' is empty.
    pub fn name(&self) -> &Id {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.id,
            Content::Inline(inline) => &inline.name,
            Content::Dormant(dormant) => &dormant.name,
        }
    }

    /// The qualified root of its text keys. The rules' is empty.
    pub fn text_root(&self) -> &Id {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.id,
            Content::Inline(inline) => &inline.text_root,
            Content::Dormant(dormant) => &dormant.text_root,
        }
    }

    pub(super) fn written_choices(&self) -> &[Arc<Choice>] {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.choices,
            Content::Inline(inline) => &inline.option.choices,
            Content::Dormant(dormant) => &dormant.choices,
        }
    }

    /// Its type's grants, and its own.
    pub(super) fn written_grants<'a>(&'a self, rules: &'a Rules) -> [&'a [Grant]; 2] {
        match &self.content {
            _ if self.aura.is_some() => [&[], &[]],
            Content::Item(item) | Content::Rules(item) => {
                [rules.type_of(item).map_or(&[], |of| &of.grants), &item.grants]
            }
            Content::Inline(inline) => [&[], &inline.option.grants],
            Content::Dormant(_) => [&[], &[]],
        }
    }

    pub(super) fn prerequisites(&self) -> &[Prerequisite] {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.prerequisites,
            Content::Inline(inline) => &inline.option.prerequisites,
            Content::Dormant(_) => &[],
        }
    }

    pub(super) fn immunities(&self) -> &[Immunity] {
        if let Some(aura) = &self.aura {
            return &aura.immune_to;
        }
        match &self.content {
            Content::Item(item) | Content::Rules(item) => &item.immune_to,
            Content::Inline(inline) => &inline.option.immune_to,
            Content::Dormant(_) => &[],
        }
    }

    /// Whether it is picked or granted content that has computed values of its own.
    pub(super) fn computes(&self, rules: &Rules) -> bool {
        self.is_picked_or_granted()
            && (!self.templates.is_empty() || self.item().is_some_and(|item| rules.prepared(item).has_computed))
    }

    pub fn item(&self) -> Option<&Arc<Item>> {
        match &self.content {
            Content::Item(item) => Some(item),
            _ => None,
        }
    }

    /// Its item, unless it is only the entry of one of that item's auras.
    pub fn ruling_item(&self) -> Option<&Arc<Item>> {
        self.item().filter(|_| self.aura.is_none())
    }

    /// Its item, or the rules as one.
    pub fn item_or_rules(&self) -> Option<&Arc<Item>> {
        match &self.content {
            Content::Item(item) | Content::Rules(item) => Some(item),
            Content::Inline(_) | Content::Dormant(_) => None,
        }
    }

    /// What something it carries comes from. The rules are each pack's own.
    pub fn source_in(&self, pack: &Id) -> Source {
        if self.source.id.is_some() { self.source.clone() } else { Source::new(SourceKind::Rules, pack) }
    }
}

/// The `self` of some roots, with values laid over it.
pub(super) fn own_over(roots: &Bindings, values: &Record) -> Option<Value> {
    match roots.get(Root::Own) {
        own if values.is_empty() => own.cloned(),
        Some(Value::Record(own)) => {
            Some(own.with_all(values.iter().map(|(key, value)| (key.clone(), value.clone()))).into())
        }
        _ => Some(values.clone().into()),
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
    pub(super) listed_positions: OnceLock<Vec<Option<usize>>>,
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

    /// The position in `computeSheet`'s list of an activation, or of its nearest owner that is listed.
    pub fn listed_position(&self, position: usize) -> Option<usize> {
        let all = self.listed_positions.get_or_init(|| {
            let mut nearest: Vec<Option<usize>> = Vec::with_capacity(self.all.len());
            let mut count = 0..;
            for activation in &self.all {
                nearest.push(match activation.item() {
                    Some(_) => count.next(),
                    None => activation.parent.and_then(|parent| nearest[parent]),
                });
            }
            nearest
        });
        *all.get(position)?
    }

    /// [`Activations::content_at`], or the activation itself if no item's is above it.
    pub(super) fn content_of<'a>(&'a self, activation: &'a Activation) -> &'a Activation {
        match activation.content {
            Content::Inline(_) => self.content_at(activation.position).map_or(activation, |own| &self.all[own]),
            _ => activation,
        }
    }

    /// The `effectsWhen` that an activation's effects need, with what it sees.
    pub(super) fn effects_when<'a>(&'a self, rules: &'a Rules, position: usize) -> Option<(&'a Formula, &'a Bindings)> {
        let content = self.content_of(self.all.get(position).filter(|own| own.scope == Scope::Holder)?);
        Some((rules.effects_when(content.item()?)?, &content.roots))
    }
}
