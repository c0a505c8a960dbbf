//! Arranges the sheet's groups and their members into the strip and boxes.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Arranger, GroupBox, Layout, Section, TextKey, Tile, View};
use crate::base::{Id, Literal};
use crate::model::{Group, GroupKind, MembersFrom, Visibility};
use crate::ruleset::Placing;
use crate::sheet::{ListedAction, MemberAt, OfferedAction};

impl Arranger<'_> {
    pub(super) fn layout(&self) -> Layout {
        let rules = self.sheet.rules();
        let fields_of = |(position, group): (usize, &Group)| match group.kind {
            GroupKind::Fields => self.sheet.group(position).fields.clone(),
            GroupKind::Actions | GroupKind::Content => Arc::default(),
        };
        let members: Vec<Arc<[usize]>> = rules.display.groups.iter().enumerate().map(fields_of).collect();
        if members == rules.group_fields() {
            self.placed(rules.placing())
        } else {
            self.placed(&Placing::new(rules, &members))
        }
    }

    fn placed(&self, placing: &Placing) -> Layout {
        let mut layout = Layout::default();
        let mut on_strip: Vec<&Id> = Vec::new();
        for (position, fields) in &placing.groups {
            let visibility = self.sheet.rules().display.groups[*position].visibility.unwrap_or_default();
            let has_box = self.view.shows(visibility);
            let gives_to_strip = visibility != Visibility::Background && !fields.on_strip.is_empty();
            if (has_box || gives_to_strip) && self.sheet.group(*position).is_shown {
                on_strip.extend(&fields.on_strip);
                if has_box {
                    add_group_box(&mut layout.groups, self.group_box(*position, &fields.in_group));
                }
            }
        }

        let mut seen = FxHashSet::default();
        let on_strip = on_strip.into_iter().chain(&placing.loose.on_strip).filter(|id| seen.insert(*id));
        layout.strip = self.tiles(on_strip.map(|id| (id, Visibility::Primary)));
        if self.view != View::Compact {
            let other = self.other(&layout, &placing.loose.in_group);
            layout.groups.push(other);
        }
        layout.groups.retain(|group_box| {
            !group_box.is_empty() || self.view == View::Edit && !group_box.content_types.is_empty()
        });
        layout
    }

    fn group_box(&self, position: usize, fields: &[(Id, Visibility)]) -> GroupBox {
        let group = &self.sheet.rules().display.groups[position];
        let members = self.sheet.group(position);
        let label = group.label.as_ref().map_or_else(|| format!("groups.{}.label", group.id), Id::to_string);
        let held = group.members.iter().filter(|own| group.kind == GroupKind::Content && own.from == MembersFrom::Own);
        GroupBox {
            id: group.id.clone(),
            label: Some(TextKey::new(&group.pack, label)),
            tiles: self.tiles(fields.iter().map(|(id, visibility)| (id, *visibility))),
            sections: members
                .content
                .chunk_by(|left, right| left.1 == right.1)
                .map(|run| self.section(group, run))
                .collect(),
            actions: by_hand(members.actions.iter().map(|&at| &self.sheet.actions()[at])),
            content_types: held.map(|members| members.of.clone()).collect(),
        }
    }

    fn section(&self, group: &Group, members: &[(MemberAt, Option<Literal>)]) -> Section {
        let label = |key: &Literal| TextKey::new(&group.pack, format!("groups.{}.sections.{key}.name", group.id));
        Section {
            heading: members.first().and_then(|(_, key)| key.as_ref()).map(|key| (key.clone(), label(key))),
            rows: self.rows(members.iter().map(|(member, _)| *member)),
        }
    }

    /// What is in no group, and isn't shown as another value's companion either.
    fn other(&self, layout: &Layout, fields: &[(Id, Visibility)]) -> GroupBox {
        let sheet = self.sheet;
        let groups = &sheet.rules().display.groups;
        let tiles = layout.strip.iter().chain(layout.groups.iter().flat_map(|group_box| &group_box.tiles));
        let placed: FxHashSet<&Id> = tiles.flat_map(Tile::fields).collect();
        let fields = fields.iter().filter(|(id, _)| !placed.contains(id)).map(|(id, visibility)| (id, *visibility));
        let all = || (0..groups.len()).map(|position| sheet.group(position));
        let content: FxHashSet<MemberAt> = all().flat_map(|group| &group.content).map(|(member, _)| *member).collect();
        let rows = self.rows(sheet.held_members().filter(|member| !content.contains(member)));
        let grouped: FxHashSet<usize> = all().flat_map(|group| &group.actions).copied().collect();
        let actions = sheet.actions().iter().enumerate().filter(|(position, _)| !grouped.contains(position));
        let is_grouped =
            |of: &Id| groups.iter().filter_map(|group| group.members.as_ref()).any(|members| members.of == *of);
        GroupBox {
            tiles: self.tiles(fields),
            sections: if rows.is_empty() { Vec::new() } else { vec![Section { heading: None, rows }] },
            actions: by_hand(actions.map(|(_, action)| action)),
            content_types: sheet.rules().content_types.keys().filter(|of| !is_grouped(of)).cloned().collect(),
            ..GroupBox::default()
        }
    }
}

/// An action with a clock is the app's to run, so it gets no button.
fn by_hand<'a>(actions: impl Iterator<Item = &'a OfferedAction>) -> Vec<ListedAction> {
    actions.map(|action| &action.listing).filter(|listing| listing.clock.is_none()).cloned().collect()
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
