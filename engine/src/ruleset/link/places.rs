//! The types of context roots, and the places that bind them.

use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use super::Linker;
use crate::base::{Id, Map};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::{Choice, ComputedDecl, Item, ValueDecl};

/// Types that many formulas of a pack need.
#[derive(Default)]
pub(super) struct Remembered {
    everywhere: Option<Place>,
    in_any_action: Option<[Type; 2]>,
    any_action: Option<Type>,
    items: Map<Type>,
    /// The carrier of each content type, for the items that add no state or computed values to it.
    carriers: Map<Rc<Carrier>>,
    item_only: Map<Place>,
    pub roll_result: Option<Type>,
    pub any_state: Option<Shape>,
    pub any_participant: Option<super::participants::AnyParticipant>,
}

/// A content type or an item, as the formulas it carries see it.
pub(super) struct Carrier {
    /// The place of its fields, and the defaults and bounds of its state.
    pub item_only: Place,
    /// The place of its effects, grants and choices.
    pub place: Place,
    /// The place of its actions and follow-ups, which also see the copy's computed values.
    pub acting: Place,
}

pub(super) fn texts() -> Type {
    static TEXTS: LazyLock<Type> = LazyLock::new(|| Type::list(Type::Text));
    TEXTS.clone()
}

/// The type of `batch`.
pub(super) static BATCH: LazyLock<Type> = LazyLock::new(|| {
    Shape::closed().with("adjustments", Type::list(adjustment_shape().with("field", Type::Text))).into()
});

pub(super) fn field_shape() -> Shape {
    Shape::closed().with_identity()
}

pub(super) static FIELD: LazyLock<Type> = LazyLock::new(|| field_shape().into());

pub(super) static CHOICE: LazyLock<Type> = LazyLock::new(|| {
    let named = Shape::closed().with("owner", Type::Text).with("id", Type::Text);
    named.with("path", Type::Dyn).with("slot", Type::Dyn).with("picks", Type::list(Type::Dyn)).into()
});

pub(super) fn declared(decls: &Map<ValueDecl>) -> impl Iterator<Item = (&Id, Type)> {
    decls.iter().map(|(name, decl)| (name, decl.formula_type()))
}

/// The place within an owner of these choices, for `picksOf`.
pub(super) fn owning(place: &Place, choices: &[Arc<Choice>]) -> Place {
    let keys = choices.iter().flat_map(|choice| choice.keys());
    place.with(Root::OwnPicks, keys.fold(Shape::closed(), |shape, (key, _)| shape.with_id(&key, Type::Dyn)))
}

/// The place within an owner whose choices aren't known until a character has it.
pub(super) fn in_any_owner(place: &Place) -> Place {
    place.with(Root::OwnPicks, Shape::open())
}

/// Another character, read through declared fields.
pub(super) fn view_shape(fields: &Map<ValueDecl>) -> Shape {
    declared(fields).fold(Shape::closed().with("id", Type::Text), |shape, (path, of)| shape.with_nested(path, of))
}

pub(super) fn adjustment_shape() -> Shape {
    let amounts =
        Shape::closed().with("by", Type::Decimal).with("requested", Type::Decimal).with("taken", Type::Decimal);
    amounts.with("reason", Type::Text).with("clamped", Type::Bool).with("tags", texts()).with("from", Type::Text)
}

/// The `action` root, for an action whose own `item` and `self` are those of the place.
pub(super) fn action_shape(place: &Place) -> Shape {
    let root = |root| place.root(root).cloned().unwrap_or(Type::Dyn);
    static STEP: LazyLock<Type> = LazyLock::new(|| Shape::closed().with("id", Type::Text).with("tags", texts()).into());
    Shape::closed().with("item", root(Root::Item)).with("self", root(Root::Own)).with("step", STEP.clone())
}

/// The content type that an item's formulas see it as.
pub(super) fn seen_type(item: &Item) -> &Id {
    item.applies_to.first().map_or(&item.content_type, |query| &query.of)
}

fn character_shape() -> Shape {
    let applied = Shape::closed()
        .with("id", Type::Text)
        .with("source", Type::Text)
        .with("active", Type::Bool)
        .with("appliedBy", Type::Text)
        .with("state", Type::Dyn);
    let copies = Shape::closed().with("inventory", Type::list(Type::Dyn)).with("features", Type::list(Type::Dyn));
    copies.with("id", Type::Text).with("creating", Type::Bool).with("applied", Type::list(applied))
}

impl<'a> Linker<'a> {
    /// What any formula about the character sees.
    pub(super) fn everywhere(&mut self) -> Place {
        let rules = self.rules;
        let pack = self.pack;
        let place = self.places.everywhere.get_or_insert_with(|| {
            let links = rules
                .visible(&rules.links, pack)
                .into_iter()
                .fold(Shape::closed(), |links, (id, slot)| links.with(id.local(), view_shape(&slot.fields)));
            let mut place = Place::default().with(Root::Character, character_shape()).with(Root::Links, links);
            place.character_functions = true;
            place
        });
        place.clone()
    }

    /// The place of item fields, and of state defaults and bounds.
    pub(super) fn item_only(&mut self, content_type: &Id) -> Place {
        if let Some(known) = self.places.item_only.get(content_type) {
            return known.clone();
        }
        let place = Place::default()
            .inputs_only()
            .with(Root::Character, character_shape())
            .with(Root::Item, self.item_type(content_type));
        self.places.item_only.insert(content_type.clone(), place.clone());
        place
    }

    pub(super) fn item_type(&mut self, content_type: &Id) -> Type {
        let rules = self.rules;
        let Some(of) = rules.content_types.get(content_type) else { return Type::Dyn };
        let shape = || field_shape().with_all(declared(&rules.template_fields)).with_all(declared(&of.fields)).into();
        self.places.items.entry(content_type.clone()).or_insert_with(shape).clone()
    }

    /// The computed values of a copy, in the order they are worked out.
    pub(super) fn computed<'d>(&self, content_type: &Id, item: Option<&'d Item>) -> Map<&'d ComputedDecl>
    where
        'a: 'd,
    {
        let of_type = self.rules.content_types.get(content_type).map(|of| &of.computed);
        of_type
            .into_iter()
            .chain(item.map(|item| &item.computed))
            .flatten()
            .map(|(name, decl)| (name.clone(), decl))
            .collect()
    }

    /// `self`, with the first `readable` of its computed values.
    pub(super) fn copy_type(&self, content_type: &Id, item: Option<&Item>, readable: usize) -> Type {
        let computed = self.computed(content_type, item);
        let typed = || computed.iter().map(|(name, decl)| (name, decl.kind.formula_type()));
        let of_type = self.rules.content_types.get(content_type).map(|of| &of.state);
        let state = of_type.into_iter().chain(item.map(|item| &item.state)).flat_map(declared);
        let shape = Shape::open().withholding(typed().skip(readable)).with_all(typed().take(readable)).with_all(state);
        shape
            .with("id", Type::Text)
            .with("equipped", Type::Bool)
            .with("quantity", Type::Int)
            .with("templates", texts())
            .into()
    }

    pub(super) fn carrier(&mut self, content_type: &Id, item: Option<&Item>) -> Rc<Carrier> {
        let is_plain = item.is_none_or(|item| !item.is_template() && item.state.is_empty() && item.computed.is_empty());
        if let Some(known) = self.places.carriers.get(content_type).filter(|_| is_plain) {
            return known.clone();
        }
        let item_type = self.item_type(content_type);
        let mut place = in_any_owner(&self.everywhere()).with(Root::Item, item_type.clone());
        if item.is_some_and(Item::is_template) {
            place = place.with(Root::Base, item_type);
        }
        let carrier = Rc::new(Carrier {
            item_only: self.item_only(content_type),
            acting: place.with(Root::Own, self.copy_type(content_type, item, usize::MAX)),
            place: place.with(Root::Own, self.copy_type(content_type, item, 0)),
        });
        if is_plain {
            self.places.carriers.insert(content_type.clone(), carrier.clone());
        }
        carrier
    }

    /// [`Linker::carrier`] for an item's outline. A template's formulas see the item that it is laid over.
    pub(super) fn item_carrier(&mut self, outline: &Item) -> Carrier {
        let Carrier { item_only, place, acting } = &*self.carrier(seen_type(outline), Some(outline));
        Carrier {
            item_only: item_only.clone(),
            place: owning(place, &outline.choices),
            acting: owning(acting, &outline.choices),
        }
    }

    /// The place with `item` and `self` bound to a copy that a query is testing.
    pub(super) fn over_copies(&mut self, place: &Place, content_type: &Id) -> Place {
        place.with(Root::Item, self.item_type(content_type)).with(Root::Own, self.copy_type(content_type, None, 0))
    }

    /// The types of `situational` and of a roll's `tallies`.
    pub(super) fn situational_and_tallies(&mut self) -> [Type; 2] {
        let rules = self.rules;
        let pack = self.pack;
        let types = self.places.in_any_action.get_or_insert_with(|| {
            let choices = rules
                .visible(&rules.situational, pack)
                .into_iter()
                .map(|(_, choice)| (&choice.id, choice.decl.kind.formula_type()));
            let tallies = rules
                .visible(&rules.tallies, pack)
                .into_iter()
                .fold(Shape::closed(), |shape, (id, ())| shape.with(id.local(), Type::Int));
            [Shape::closed().with_all(choices).into(), tallies.into()]
        });
        types.clone()
    }

    /// The place within some action, not known which.
    pub(super) fn in_any_action(&mut self, place: &Place) -> Place {
        let [situational, _] = self.situational_and_tallies();
        let unknown = [Root::Steps, Root::Flags, Root::Params, Root::Participants, Root::Participant];
        let action = self.places.any_action.get_or_insert_with(|| action_shape(&Place::default()).into()).clone();
        let inside = place.with(Root::Situational, situational).with(Root::Action, action);
        unknown.into_iter().fold(inside, |place, root| place.with(root, Type::Dyn))
    }
}
