//! Words for the fields that items have.

use sheaf_engine::layout::TextKey;
use sheaf_engine::model::ValueDecl;
use sheaf_engine::{Id, Literal};

use super::{Wording, format_number, readable};

pub struct ItemField<'a> {
    pub name: &'a Id,
    pub decl: &'a ValueDecl,
    pub label: String,
    pub text: TextKey,
    /// Whether its content type declares it, as opposed to its being a template field.
    pub is_own: bool,
}

impl<'a> Wording<'a> {
    /// A content type's fields, then the template fields that any item may have.
    pub fn item_fields(&self, of: &Id) -> Vec<ItemField<'a>> {
        let rules = self.rules();
        let of_type = rules.content_types.get(of).map(|of| &of.fields);
        let field = |name: &'a Id, decl, text: TextKey, is_own| ItemField {
            name,
            decl,
            label: self.text(&text.join("name")).unwrap_or_else(|| readable(name)),
            text,
            is_own,
        };
        let shared =
            rules.template_fields.iter().filter(|(name, _)| of_type.is_none_or(|of_type| !of_type.contains_key(*name)));
        let shared = shared.filter_map(|(name, decl)| {
            Some(field(
                name,
                decl,
                TextKey::new(rules.template_field_packs.get(name)?, format!("templateFields.{name}")),
                false,
            ))
        });
        let of_type = of_type
            .into_iter()
            .flatten()
            .map(|(name, decl)| field(name, decl, TextKey::of("types.", of).join(&format!("fields.{name}")), true));
        of_type.chain(shared).collect()
    }

    pub fn item_value(&self, of: &Id, field: &ItemField, value: &Literal) -> String {
        let hints = self.rules().display.types.get(of).and_then(|hints| hints.fields.get(field.name));
        let formatted = || Some(format_number(value.as_number()?, &hints?.format));
        let roots = std::slice::from_ref(&field.text);
        self.value_name(roots, value)
            .or_else(formatted)
            .unwrap_or_else(|| self.declared_value(roots, Some(field.decl), value))
    }
}
