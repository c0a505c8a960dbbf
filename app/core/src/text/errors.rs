//! The engine's errors in words: what happened, and what it was about.

use fluent_bundle::FluentArgs;
use serde::Deserialize;
use sheaf_engine::layout::TextKey;
use sheaf_engine::{Conflict, Error, ErrorCode, Id, Json, Literal};

use super::fluent::translate_in_full;
use super::names::alternatives;
use super::wording::readable_end;
use super::{Wording, readable, tr, translate};

/// Words one of an error's particulars that is text, given the key that it stands under.
type Naming<'a> = &'a dyn Fn(&Error, &str, &str) -> String;

/// The endings of the messages that may word an error, the most telling first. One that names a particular
/// which the error lacks is passed over.
fn variants(error: &Error) -> &'static [&'static str] {
    match error.code {
        ErrorCode::OutOfRange if error.data.get("min") == error.data.get("max") => &["-exact"],
        ErrorCode::OutOfRange => &["", "-between", "-min", "-max"],
        ErrorCode::WrongType => &["-values", ""],
        ErrorCode::InvalidOption => &["-param", "-field", "-target", ""],
        ErrorCode::FormulaError => &["", "-value", "-bare"],
        ErrorCode::PackVersionMismatch => &["", "-absent"],
        ErrorCode::TypeMismatch | ErrorCode::SafetyLimitExceeded => &["-known", "", "-bare"],
        _ => &["", "-bare"],
    }
}

fn arguments(error: &Error, name: Naming) -> FluentArgs<'static> {
    let detail = error.data.get("detail").and_then(Json::as_object);
    let mut arguments = FluentArgs::new();
    for (key, value) in detail.into_iter().flatten().chain(&error.data) {
        let word = |value: &Literal| value.as_text().map_or_else(|| value.to_string(), |text| name(error, key, text));
        match (key.as_str(), Literal::from(value.clone())) {
            ("expected", Literal::Text(kind)) => {
                arguments.set("expected", translate(&format!("type-{kind}"), None).unwrap_or_else(|| kind.to_string()))
            }
            ("values", Literal::List(values)) => {
                arguments.set("values", alternatives(values.iter().map(word).collect()))
            }
            (_, Literal::List(members)) => arguments.set(key.clone(), super::list(members.iter().map(word))),
            (_, value) => match value.as_number() {
                Some(number) => arguments.set(key.clone(), number),
                None => arguments.set(key.clone(), word(&value)),
            },
        }
    }
    if let Some(what) = error.text("limit").and_then(|limit| translate(&format!("limit-{limit}"), None)) {
        arguments.set("what", what);
    }
    if let Some(code) = error.data.get("cause").and_then(|cause| ErrorCode::deserialize(cause).ok()) {
        let cause = detail.into_iter().flatten().fold(Error::new(code), |cause, (key, value)| cause.with(key, value));
        arguments.set("cause", describe(&cause, if error.data.contains_key("formula") { &as_written } else { name }));
    }
    arguments
}

fn describe(error: &Error, name: Naming) -> String {
    let arguments = arguments(error, name);
    let by_reason = error.text("reason").map(|reason| format!("-{reason}"));
    let mut variants = by_reason.as_deref().into_iter().chain(variants(error).iter().copied());
    let worded = variants.find_map(|variant| translate_in_full(&format!("error-{}{variant}", error.code), &arguments));
    let worded = worded.or_else(|| error.text("message").map(String::from)).unwrap_or_else(|| {
        log::warn!("an error has no words: {error}");
        tr!("error-other")
    });
    match error.text("boundBy") {
        Some(source) => tr!("error-bound-by", problem = worded, source = name(error, "boundBy", source)),
        None => worded,
    }
}

/// An author needs IDs exactly as they are in the pack.
fn as_written(_: &Error, _: &str, id: &str) -> String {
    id.into()
}

/// An error for an author.
pub fn error_as_written(error: &Error) -> String {
    describe(error, &as_written)
}

impl Wording<'_> {
    pub fn conflict(&self, conflict: &Conflict) -> String {
        let name = self.reference(&conflict.target).unwrap_or_else(|| readable(&conflict.target));
        let [earlier, later] = &conflict.packs;
        tr!(
            "pack-conflict",
            earlier = self.pack(earlier),
            later = self.pack(later),
            name = name,
            part = readable_end(&conflict.property)
        )
    }

    /// The label and the text roots of the parameter or the field that an error is about.
    fn subject_of(&self, error: &Error) -> Option<(String, Vec<TextKey>)> {
        let name = Id::from(["param", "target", "field"].into_iter().find_map(|key| error.text(key))?);
        if let Some(added_by) = error.text("addedBy").map(Id::from) {
            return Some((self.added_param(&added_by, &name, None), self.added_param_keys(&added_by, &name)));
        }
        if let Some(action) = error.text("action").map(Id::from) {
            return Some((self.param(&action, &name), self.param_keys(&action, &name)));
        }
        self.rules().fields.contains_key(&name).then(|| (self.field(&name), vec![TextKey::of("fields.", &name)]))
    }

    fn particular(&self, error: &Error, key: &str, text: &str) -> String {
        let id = Id::from(text);
        match key {
            "entry" => self.entry(text),
            "param" | "target" if let Some((label, _)) = self.subject_of(error) => label,
            "option" | "values" => {
                let roots = self.subject_of(error).map(|(_, roots)| roots).unwrap_or_default();
                self.declared_value(&roots, None, &Literal::from(&id))
            }
            "role" if let Some(action) = error.text("action") => self.role(&action.into(), &id),
            "id" | "item" | "template" | "tag" | "grant" => self.reference(&id).unwrap_or_else(|| readable_end(text)),
            "field" | "target" | "name" | "key" | "link" | "param" | "role" => {
                self.reference(&id).unwrap_or_else(|| readable(text))
            }
            "boundBy" => self.adder(&id),
            "pack" => self.pack(&id),
            "situational" => self.situational(&id),
            _ => text.into(),
        }
    }

    /// An error for a player, with names in place of IDs.
    pub fn error(&self, error: &Error) -> String {
        if error.code == ErrorCode::HomebrewError {
            return error_as_written(error);
        }
        describe(error, &|error, key, text| self.particular(error, key, text))
    }
}
