//! Sorts fields, actions and content into the strip and the cards.

use rustc_hash::FxHashSet;

use super::rows::Member;
use super::{Arranger, Card, Layout, Section, TextKey, Tile, View};
use crate::base::{Id, Literal};
use crate::formula::{Bindings, Formula, Record, Root, Value, operate};
use crate::model::{Group, GroupKind, MembersFrom, Visibility};
use crate::sheet::{ListedAction, OfferedAction};

/// Priority 0 comes first, and none at all comes last.
pub(super) fn rank(priority: Option<u32>) -> u32 {
    priority.unwrap_or(u32::MAX)
}

/// Numbers ascending, then text by code point, then what has no key.
fn by_key(left: &Value, right: &Value) -> std::cmp::Ordering {
    let class = |key: &Value| (key.to_number().is_err(), key.to_id().is_err());
    operate::order(left, right).unwrap_or_else(|_| class(left).cmp(&class(right)))
}

/// An action, as a group's query sees it.
struct Listed<'a> {
    listing: &'a ListedAction,
    roots: Bindings,
    is_placed: bool,
}

impl<'a> Listed<'a> {
    fn new(OfferedAction { listing, definition, .. }: &'a OfferedAction) -> Self {
        let item = Record::default()
            .with("id", &listing.action)
            .with("tags", &definition.tags[..])
            .with_some("entry", listing.entry.as_ref())
            .with_some("source", listing.source.as_ref());
        Self { listing, roots: Bindings::of(Root::Item, item), is_placed: false }
    }
}

impl<'a> Arranger<'a> {
    /// A condition that fails to evaluate shows what it guards: nothing should vanish by mistake.
    pub(super) fn relevant(&self, show_when: Option<&Formula>, roots: &Bindings) -> bool {
        show_when.is_none_or(|condition| condition.holds(self.sheet, roots).unwrap_or(true))
    }

    pub(super) fn layout(&self) -> Layout {
        let rules = self.sheet.rules();
        let mut groups: Vec<(&Group, Vec<&Id>)> =
            rules.display.groups.iter().map(|group| (group, self.fields_of(group))).collect();
        groups.sort_by_key(|(group, _)| rank(group.priority));
        let (held, applied) = (self.held(), self.applied());
        let mut actions: Vec<Listed> = self.sheet.actions().iter().map(Listed::new).collect();
        let mut layout = Layout::default();
        let mut on_strip: Vec<(&Id, Visibility)> = Vec::new();

        for (group, fields) in &groups {
            let visibility = group.visibility.unwrap_or_default();
            let shown = visibility != Visibility::Background || self.view == View::Edit;
            if !shown || !self.relevant(group.show_when.as_ref(), &Bindings::default()) {
                continue;
            }
            let elsewhere = |id: &Id, wanted: &dyn Fn(&Group) -> bool| {
                groups.iter().any(|(other, theirs)| other.id != group.id && wanted(other) && theirs.contains(&id))
            };
            let is_summary = visibility == Visibility::Primary && fields.iter().all(|id| elsewhere(id, &|_| true));
            let mut on_card = Vec::new();
            for &id in fields {
                let own = self.hints(id).and_then(|hints| hints.visibility);
                let lifted = own == Some(Visibility::Primary) || is_summary && own.is_none();
                // A field that a summary repeats also keeps its place in its ordinary group.
                let is_repeated = || {
                    visibility != Visibility::Primary
                        && elsewhere(id, &|other| other.visibility == Some(Visibility::Primary))
                };
                if lifted && !is_repeated() {
                    on_strip.push((id, Visibility::Primary));
                } else {
                    on_card.push((id, own.unwrap_or(visibility)));
                }
            }
            if self.view.shows(visibility) {
                let members = if group.members.as_ref().is_some_and(|members| members.from == MembersFrom::Applied) {
                    &applied
                } else {
                    &held
                };
                add_card(&mut layout.cards, self.card(group, &on_card, members, &mut actions));
            }
        }

        let grouped: FxHashSet<&Id> = groups.iter().flat_map(|(_, fields)| fields).copied().collect();
        let loose = self.in_order(rules.fields.keys().filter(|id| !grouped.contains(id)).collect());
        let (primary, other): (Vec<_>, Vec<_>) = loose
            .into_iter()
            .map(|id| (id, self.hints(id).and_then(|hints| hints.visibility).unwrap_or_default()))
            .partition(|(_, own)| *own == Visibility::Primary);
        on_strip.extend(primary);
        let mut seen = FxHashSet::default();
        on_strip.retain(|(id, _)| seen.insert(*id));
        layout.strip = self.tiles(&on_strip);
        if self.view != View::Compact {
            let other = self.other(&layout, other, &held, &actions);
            layout.cards.push(other);
        }
        layout.cards.retain(|card| !card.is_empty() || self.view == View::Edit && !card.content_types.is_empty());
        layout
    }

    fn in_order(&self, mut fields: Vec<&'a Id>) -> Vec<&'a Id> {
        fields.sort_by_cached_key(|id| rank(self.hints(id).and_then(|hints| hints.priority)));
        fields
    }

    /// A group's fields, by their own hints or its query.
    fn fields_of(&self, group: &Group) -> Vec<&'a Id> {
        self.in_order(self.sheet.rules().fields_of(group).into_iter().map(|(id, _)| id).collect())
    }

    fn card(&self, group: &Group, fields: &[(&Id, Visibility)], content: &[Member], actions: &mut [Listed]) -> Card {
        let label = TextKey::new(
            &group.pack,
            group.label.as_ref().map_or_else(|| format!("groups.{}.label", group.id), Id::to_string),
        );
        let mut card = Card { id: group.id.clone(), label: Some(label), ..Card::default() };
        match group.kind {
            GroupKind::Fields => card.tiles = self.tiles(fields),
            GroupKind::Actions => {
                for action in actions.iter_mut().filter(|action| self.has_action(group, action)) {
                    action.is_placed = true;
                    card.actions.push(action.listing.clone());
                }
            }
            GroupKind::Content => {
                card.sections =
                    self.sections(group, content.iter().filter(|member| self.has_member(group, member)).collect());
                card.content_types.extend(
                    group
                        .members
                        .iter()
                        .filter(|members| members.from == MembersFrom::Own)
                        .map(|members| members.of.clone()),
                );
            }
        }
        card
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
    fn other(&self, layout: &Layout, mut fields: Vec<(&Id, Visibility)>, held: &[Member], actions: &[Listed]) -> Card {
        let groups = &self.sheet.rules().display.groups;
        let tiles = layout.strip.iter().chain(layout.cards.iter().flat_map(|card| &card.tiles));
        let placed: FxHashSet<&Id> = tiles.flat_map(Tile::fields).collect();
        fields.retain(|(id, _)| !placed.contains(id));
        let rows: Vec<_> = held
            .iter()
            .filter(|member| !groups.iter().any(|group| self.has_member(group, member)))
            .map(|member| self.row(member))
            .collect();
        let actions = actions
            .iter()
            .filter(|action| !action.is_placed && !groups.iter().any(|group| self.has_action(group, action)));
        let is_grouped =
            |of: &Id| groups.iter().filter_map(|group| group.members.as_ref()).any(|members| members.of == *of);
        Card {
            tiles: self.tiles(&fields),
            sections: (!rows.is_empty()).then_some(Section { heading: None, rows }).into_iter().collect(),
            actions: actions.map(|action| action.listing.clone()).collect(),
            content_types: self.sheet.rules().content_types.keys().filter(|of| !is_grouped(of)).cloned().collect(),
            ..Card::default()
        }
    }
}

fn add_card(cards: &mut Vec<Card>, card: Card) {
    match cards.last_mut().filter(|last| last.label == card.label) {
        Some(last) => {
            last.tiles.extend(card.tiles);
            last.sections.extend(card.sections);
            last.actions.extend(card.actions);
            last.content_types.extend(card.content_types);
        }
        None => cards.push(card),
    }
}
