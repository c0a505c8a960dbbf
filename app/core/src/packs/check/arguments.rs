//! The arguments that each kind of message is given.

use sheaf_engine::model::{ContentType, Item, ValueType};
use sheaf_engine::{Id, Literal, Rules};

use super::declarations::CORE_PROPERTIES;
use crate::text::spells;

#[derive(Clone)]
pub(super) enum Takes<'r> {
    Nothing,
    /// A label's key may be shared by things that give different arguments.
    Any,
    These(Vec<String>),
    /// A prerequisite takes none, and goes into a sentence.
    Phrase,
    /// The prompt of a choice with slots.
    Slot,
    /// A band's condition: `value`, `value1`, `value2` and so on.
    Tests,
    OfType(&'r ContentType),
    OfItem(&'r Item),
    Headline,
}

/// An ID as the name of an argument.
fn spelling(id: &str) -> String {
    id.replace(['.', '-'], "_")
}

fn with_value_name(name: String) -> [String; 2] {
    [format!("{name}_name"), name]
}

fn of_content(rules: &Rules, of: Option<&ContentType>, item: Option<&Item>) -> Vec<String> {
    let mut values = vec!["tags".to_string()];
    let mut own: Vec<&str> = CORE_PROPERTIES.into();
    let mut names = vec!["name".to_string()];
    if let Some(of) = of {
        values.extend(of.fields.keys().chain(rules.template_fields.keys()).map(Id::to_string));
        own.extend(of.state.keys().chain(of.computed.keys()).map(Id::as_str));
        names.extend(of.texts.iter().map(|text| format!("texts_{text}")));
    }
    if let Some(item) = item {
        own.extend(item.state.keys().chain(item.computed.keys()).map(Id::as_str));
        // A template's other fields depend on the item under it.
        for (name, value) in item.fields.iter().filter(|_| item.is_template()) {
            if value
                .as_ref()
                .is_some_and(|value| value.program().is_none() && !matches!(value.written(), Literal::Other(_)))
            {
                values.push(name.to_string());
            }
        }
    }
    values.extend(own.into_iter().map(|key| format!("self_{key}")));
    names.extend(values.into_iter().flat_map(with_value_name));
    names.extend(rules.tags.iter().map(|tag| format!("tag_{}", spelling(tag))));
    names
}

fn of_headline(rules: &Rules) -> Vec<String> {
    let mut names = Vec::new();
    for (prefix, ids, forms) in [
        ("field", rules.fields.keys().collect::<Vec<_>>(), &["", "_name", "_text"][..]),
        ("type", rules.content_types.keys().collect(), &["", "_count", "_each"]),
        ("link", rules.links.keys().collect(), &[""]),
    ] {
        for id in ids {
            names.extend(forms.iter().map(|form| format!("{prefix}_{}{form}", spelling(id.local()))));
        }
    }
    names
}

impl<'r> Takes<'r> {
    pub fn these<'n>(names: impl IntoIterator<Item = &'n str>) -> Self {
        Self::These(names.into_iter().map(String::from).collect())
    }

    /// Whether the format asks that a message of this kind name no other arguments.
    pub fn is_strict(&self) -> bool {
        matches!(self, Self::OfType(_) | Self::OfItem(_) | Self::Headline)
    }

    fn content_type(&self, rules: &'r Rules) -> Option<&'r ContentType> {
        match self {
            Self::OfType(of) => Some(of),
            Self::OfItem(item) => rules.type_of(item).map(|of| &**of),
            _ => None,
        }
    }

    /// The arguments' names, without the `has_` that strict messages may put before each.
    pub fn names(&self, rules: &'r Rules) -> Vec<String> {
        match self {
            Self::Nothing | Self::Phrase | Self::Any => Vec::new(),
            Self::These(names) => names.clone(),
            Self::Slot => vec!["slot".into()],
            Self::Tests => ["value".to_string()].into_iter().chain((1..=9).map(|at| format!("value{at}"))).collect(),
            Self::OfType(of) => of_content(rules, Some(of), None),
            Self::OfItem(item) => of_content(rules, self.content_type(rules), Some(item)),
            Self::Headline => of_headline(rules),
        }
    }

    /// The keys of the value names that an argument such as `school_name` shows, if its enum is this pack's.
    pub fn value_names(&self, rules: &'r Rules, pack: &Id, argument: &str) -> Vec<String> {
        let of = self.content_type(rules).filter(|of| of.id.pack() == Some(pack));
        let field =
            of.zip(argument.strip_suffix("_name")).and_then(|(of, field)| Some((of, field, of.fields.get(field)?)));
        let Some((of, field, decl)) = field.filter(|(_, _, decl)| decl.kind == ValueType::Enum) else {
            return Vec::new();
        };
        decl.values.iter().map(|value| format!("types.{}.fields.{field}.values.{value}.name", of.id.local())).collect()
    }
}

/// The local IDs of two fields that a headline's argument spells alike, if there are two.
pub(super) fn spelt_alike<'r>(rules: &'r Rules, argument: &str) -> Option<[&'r str; 2]> {
    let name = argument.strip_prefix("has_").unwrap_or(argument).strip_prefix("field_")?;
    let name = name.strip_suffix("_name").or(name.strip_suffix("_text")).unwrap_or(name);
    let mut alike = rules.fields.keys().map(Id::local).filter(|id| spells(name, id));
    let first = alike.next()?;
    Some([first, alike.find(|other| *other != first)?])
}
