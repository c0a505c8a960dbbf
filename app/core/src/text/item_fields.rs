//! Words for the fields that items have.

use sheaf_engine::layout::TextKey;
use sheaf_engine::model::{Referent, ValueDecl};
use sheaf_engine::{Id, Literal};

use super::{Wording, escape_markdown, format_number, list, readable};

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

    /// One member of a set or a list. Text that was typed stays as it is.
    pub fn member(&self, roots: &[TextKey], decl: &ValueDecl, member: &Literal) -> String {
        if decl.of == Some(Referent::String) {
            return self.value_name(roots, member).unwrap_or_else(|| member.to_string());
        }
        self.declared_value(roots, Some(decl), member)
    }

    /// An item's card, and under it the item's fields unless a block words them.
    pub fn with_fields(&self, id: &Id, card: String) -> String {
        let Some(item) = self.rules().content.get(id).filter(|_| !self.has_block(id)) else { return card };
        let of = &item.content_type;
        let view = self.rules().plain_view(item);
        let hints = self.rules().display.types.get(of);
        let mut facts = Vec::new();
        for field in self.item_fields(of).into_iter().filter(|field| field.is_own) {
            if hints.and_then(|hints| hints.fields.get(field.name)).is_some_and(|hints| hints.hidden) {
                continue;
            }
            let text = match view.get(field.name).map(|value| value.to_literal()) {
                None | Some(Literal::Bool(false) | Literal::Int(0)) => continue,
                Some(Literal::List(members)) => list(
                    members.iter().map(|member| self.member(std::slice::from_ref(&field.text), field.decl, member)),
                ),
                Some(value) => self.item_value(of, &field, &value),
            };
            if !text.is_empty() {
                facts.push(escape_markdown(&format!("{}: {text}", field.label)));
            }
        }
        let paragraphs = [card, facts.join(" · ")].into_iter().filter(|paragraph| !paragraph.is_empty());
        paragraphs.collect::<Vec<_>>().join("\n\n")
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
