//! Giving an action a typed amount, and the words after it, as parameters.

use sheaf_engine::{Evaluation, Id, Literal, Map};

use super::{FormField, FormInput, RollRequest, Slot};
use crate::text::{list, plain_number, tr};

/// A value of a parameter that can be asked for by name.
struct Named {
    /// In lower case.
    name: String,
    param: Id,
    param_label: String,
    value: Literal,
}

/// Each option of a parameter goes by its own name, and a switch by the parameter's.
fn vocabulary(sheet: &Evaluation, request: &RollRequest) -> Vec<Named> {
    let mut known = Vec::new();
    for field in FormField::params(sheet, &request.action, &request.params, &Map::default()) {
        let Slot::Param(param) = field.slot else { continue };
        let values = match field.input {
            FormInput::One(options) => options,
            FormInput::Switch => vec![(true.into(), field.label.clone())],
            _ => continue,
        };
        for (value, name) in values {
            known.push(Named {
                name: name.to_lowercase(),
                param: param.clone(),
                param_label: field.label.clone(),
                value,
            });
        }
    }
    known
}

/// The one value that a word is the name of, or the start of the name of.
fn find<'a>(known: &'a [Named], word: &str, request: &RollRequest) -> Result<&'a Named, String> {
    let names = |found: &[&Named]| list(found.iter().map(|named| named.name.clone()));
    if let Some(exact) = known.iter().find(|named| named.name == word) {
        return Ok(exact);
    }
    let found: Vec<&Named> = known.iter().filter(|named| named.name.starts_with(word)).collect();
    match found[..] {
        [only] => Ok(only),
        [] if known.is_empty() => Err(tr!("typed-no-words", word = word, name = &request.label)),
        [] => Err(tr!("typed-unknown-word", word = word, list = names(&known.iter().collect::<Vec<_>>()))),
        _ => Err(tr!("typed-unclear-word", word = word, list = names(&found))),
    }
}

impl RollRequest {
    /// The first number that it still needs.
    pub fn amount_param(&self, sheet: &Evaluation) -> Option<Id> {
        let params = &sheet.action(&self.action)?.definition.params;
        let mut open = params.iter().filter(|(name, _)| !self.params.contains_key(*name));
        open.find(|(_, decl)| decl.kind.is_numeric() && decl.is_required_param()).map(|(name, _)| name.clone())
    }

    /// With the parameters that some lower-case words name, such as "magical fire". Gives their full names too.
    fn with_words(&self, sheet: &Evaluation, words: &str) -> Result<(Self, String), String> {
        let mut request = self.clone();
        if words.is_empty() {
            return Ok((request, String::new()));
        }
        let known = vocabulary(sheet, self);
        let label = self.label.to_lowercase();
        let wanted: Vec<&str> = if known.iter().any(|named| named.name.starts_with(words)) {
            vec![words]
        } else {
            // "10 fire damage" names the action as well.
            words
                .split([' ', ','])
                .filter(|word| !word.is_empty() && !label.split(' ').any(|own| own == *word))
                .collect()
        };
        let mut names = Vec::new();
        for word in wanted {
            let named = find(&known, word, self)?;
            if request.params.insert(named.param.clone(), named.value.clone()).is_some() {
                return Err(tr!("typed-two-kinds", name = named.param_label.to_lowercase()));
            }
            names.push(named.name.as_str());
        }
        Ok((request, names.join(" ")))
    }

    /// Its label with what some words name, such as "Damage (fire)".
    pub fn label_with_words(&self, sheet: &Evaluation, words: &str) -> Result<String, String> {
        let (_, names) = self.with_words(sheet, words)?;
        Ok(if names.is_empty() { self.label.clone() } else { format!("{} ({names})", self.label) })
    }

    /// With an amount as the first number that it still needs, if it needs one, and with what the words name.
    pub fn with_amount(&self, sheet: &Evaluation, amount: f64, words: &str) -> Result<Self, String> {
        let (mut request, names) = self.with_words(sheet, words)?;
        if let Some(param) = self.amount_param(sheet) {
            request.params.insert(param, Literal::number(amount));
            request.title = format!("{} ({})", self.title, format!("{} {names}", plain_number(amount)).trim_end());
        }
        Ok(request)
    }
}
