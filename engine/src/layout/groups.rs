//! Sorts fields, actions and content into the strip and the groups.

use std::cmp::Ordering;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::rows::Member;
use super::{Arranger, GroupBox, Layout, Section, TextKey, Tile, View};
use crate::base::{Id, Literal, key};
use crate::formula::{Bindings, Formula, Record, Root, Value, operate};
use crate::model::{Group, GroupKind, MembersFrom, Visibility};
use crate::ruleset::Rules;
use crate::sheet::{ListedAction, OfferedAction};

/// Numbers ascending, then text by code point, then what has no key.
fn by_key(left: &Value, right: &Value) -> Ordering {
    let class = |key: &Value| match key {
        Value::Int(_) | Value::Decimal(_) => 0,
        Value::Text(_) => 1,
        _ => 2,
    };
    match (class(left), class(right)) {
        (0, 0) | (1, 1) => operate::order(left, right).unwrap_or(Ordering::Equal),
        (left, right) => left.cmp(&right),
    }
}

/// An action, as a group's query sees it.
struct Listed<'a> {
    listing: &'a ListedAction,
    roots: Bindings,
    /// The positions of the groups that may list it.
    groups: Arc<[usize]>,
    is_placed: bool,
}

impl<'a> Listed<'a> {
    fn new(rules: &Rules, OfferedAction { listing, definition, .. }: &'a OfferedAction) -> Self {
        let owners = [(key!("entry"), &listing.entry), (key!("source"), &listing.source)];
        let owners = owners.into_iter().filter_map(|(key, id)| Some((key, id.as_ref()?.into())));
        let own = [(key!("id"), (&listing.action).into()), (key!("tags"), definition.tags[..].into())];
        let item = Record::of_at_most(4, own.into_iter().chain(owners));
        let roots = Bindings::of(Root::Item, item);
        Self {
            listing,
            groups: rules.groups_open_to(&listing.action, &definition.tags, &roots),
            roots,
            is_placed: false,
        }
    }
}

impl<'a> Arranger<'a> {
    /// A condition that fails to evaluate shows what it guards: nothing should vanish by mistake.
    pub(super) fn relevant(&self, show_when: Option<&Formula>, roots: &Bindings) -> bool {
        show_when.is_none_or(|condition| condition.holds(self.sheet, roots).unwrap_or(true))
    }

    pub(super) fn layout(&self) -> Layout {
        let rules = self.sheet.rules();
        let placing = rules.placing();
        let (held, applied): (Vec<_>, _) = (self.held().collect(), self.applied());
        let mut actions: Vec<Listed> = self.sheet.actions().iter().map(|offered| Listed::new(rules, offered)).collect();
        let mut layout = Layout::default();
        let mut on_strip: Vec<&Id> = Vec::new();

        for (position, fields) in &placing.groups {
            let group = &rules.display.groups[*position];
            let visibility = group.visibility.unwrap_or_default();
            let shown = visibility != Visibility::Background || self.view == View::Edit;
            if !shown || !self.relevant(group.show_when.as_ref(), &Bindings::default()) {
                continue;
            }
            on_strip.extend(&fields.on_strip);
            if self.view.shows(visibility) {
                let members = if group.members.as_ref().is_some_and(|members| members.from == MembersFrom::Applied) {
                    &applied
                } else {
                    &held
                };
                add_group_box(&mut layout.groups, self.group_box(*position, &fields.in_group, members, &mut actions));
            }
        }

        let mut seen = FxHashSet::default();
        let on_strip = on_strip.into_iter().chain(&placing.loose.on_strip).filter(|id| seen.insert(*id));
        layout.strip = self.tiles(on_strip.map(|id| (id, Visibility::Primary)));
        if self.view != View::Compact {
            let other = self.other(&layout, &placing.loose.in_group, &held, &actions);
            layout.groups.push(other);
        }
        layout.groups.retain(|group_box| {
            !group_box.is_empty() || self.view == View::Edit && !group_box.content_types.is_empty()
        });
        layout
    }

    fn group_box(
        &self,
        position: usize,
        fields: &[(Id, Visibility)],
        content: &[Member],
        actions: &mut [Listed],
    ) -> GroupBox {
        let group = &self.sheet.rules().display.groups[position];
        let label = TextKey::new(
            &group.pack,
            group.label.as_ref().map_or_else(|| format!("groups.{}.label", group.id), Id::to_string),
        );
        let mut group_box = GroupBox { id: group.id.clone(), label: Some(label), ..GroupBox::default() };
        match group.kind {
            GroupKind::Fields => group_box.tiles = self.tiles(fields.iter().map(|(id, visibility)| (id, *visibility))),
            GroupKind::Actions => {
                for action in actions
                    .iter_mut()
                    .filter(|action| action.groups.contains(&position) && self.has_action(group, action))
                {
                    action.is_placed = true;
                    group_box.actions.push(action.listing.clone());
                }
            }
            GroupKind::Content => {
                let members: Vec<_> = content.iter().filter(|member| self.has_member(group, member)).collect();
                for member in &members {
                    member.is_placed.set(true);
                }
                group_box.sections = self.sections(group, members);
                group_box.content_types.extend(
                    group
                        .members
                        .iter()
                        .filter(|members| members.from == MembersFrom::Own)
                        .map(|members| members.of.clone()),
                );
            }
        }
        group_box
    }

    fn has_action(&self, group: &Group, action: &Listed) -> bool {
        let members = group.members.as_ref().filter(|_| group.kind == GroupKind::Actions);
        members.is_some_and(|members| self.sheet.holds(members.condition.as_ref(), &action.roots))
    }

    fn has_member(&self, group: &Group, member: &Member) -> bool {
        group.members.as_ref().filter(|_| group.kind == GroupKind::Content).is_some_and(|members| {
            (&members.of, members.from) == (&member.item.content_type, member.from())
                && self.sheet.holds(members.condition.as_ref(), member.roots)
        })
    }

    fn sections(&self, group: &Group, members: Vec<&Member>) -> Vec<Section> {
        let key = |formula: &Option<Formula>, member: &Member| {
            formula.as_ref().and_then(|formula| formula.evaluate(self.sheet, member.roots).ok()).unwrap_or_default()
        };
        let mut keyed: Vec<_> = members
            .into_iter()
            .map(|member| (key(&group.section_by, member), key(&group.sort_by, member), member))
            .collect();
        keyed.sort_by(|left, right| by_key(&left.0, &right.0).then_with(|| by_key(&left.1, &right.1)));
        let section = |run: &[(Value, Value, &Member)]| {
            let heading = Some(run[0].0.to_literal()).filter(|key| !matches!(key, Literal::Other(_)));
            let heading = heading.map(|key| {
                (key.clone(), TextKey::new(&group.pack, format!("groups.{}.sections.{key}.name", group.id)))
            });
            Section { heading, rows: run.iter().map(|(_, _, member)| self.row(member)).collect() }
        };
        keyed.chunk_by(|left, right| left.0 == right.0).map(section).collect()
    }

    /// What is in no group, and isn't shown as another value's companion either.
    fn other(&self, layout: &Layout, fields: &[(Id, Visibility)], held: &[Member], actions: &[Listed]) -> GroupBox {
        let groups = &self.sheet.rules().display.groups;
        let tiles = layout.strip.iter().chain(layout.groups.iter().flat_map(|group_box| &group_box.tiles));
        let placed: FxHashSet<&Id> = tiles.flat_map(Tile::fields).collect();
        let fields = fields.iter().filter(|(id, _)| !placed.contains(id)).map(|(id, visibility)| (id, *visibility));
        let rows: Vec<_> = held
            .iter()
            .filter(|member| !member.is_placed.get() && !groups.iter().any(|group| self.has_member(group, member)))
            .map(|member| self.row(member))
            .collect();
        let actions = actions.iter().filter(|action| {
            !action.is_placed && !action.groups.iter().any(|&at| self.has_action(&groups[at], action))
        });
        let is_grouped =
            |of: &Id| groups.iter().filter_map(|group| group.members.as_ref()).any(|members| members.of == *of);
        GroupBox {
            tiles: self.tiles(fields),
            sections: (!rows.is_empty()).then_some(Section { heading: None, rows }).into_iter().collect(),
            actions: actions.map(|action| action.listing.clone()).collect(),
            content_types: self.sheet.rules().content_types.keys().filter(|of| !is_grouped(of)).cloned().collect(),
            ..GroupBox::default()
        }
    }
}

fn add_group_box(groups: &mut Vec<GroupBox>, group_box: GroupBox) {
    match groups.last_mut().filter(|last| last.label == group_box.label) {
        Some(last) => {
            last.tiles.extend(group_box.tiles);
            last.sections.extend(group_box.sections);
            last.actions.extend(group_box.actions);
            last.content_types.extend(group_box.content_types);
        }
        None => groups.push(group_box),
    }
}
