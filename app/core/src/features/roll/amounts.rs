//! Giving an action a typed amount, and the words after it, as parameters.

use std::fmt;

use sheaf_engine::{Evaluation, Id, Literal, Map};

use super::{FormField, FormInput, Slot};
use crate::present::RollRequest;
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

/// What is wrong with the words after an amount.
#[derive(Debug, Clone, PartialEq)]
pub enum WordProblem {
    /// The action or value with this name takes no words.
    TakesNone {
        word: String,
        name: String,
    },
    Unknown {
        word: String,
        known: Vec<String>,
    },
    Unclear {
        word: String,
        fitting: Vec<String>,
    },
    /// Two words are for the parameter with this label.
    TwoOfAKind(String),
}

impl fmt::Display for WordProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::TakesNone { word, name } => tr!("typed-no-words", word = word, name = name),
            Self::Unknown { word, known } => tr!("typed-unknown-word", word = word, list = list(known.iter().cloned())),
            Self::Unclear { word, fitting } => {
                tr!("typed-unclear-word", word = word, list = list(fitting.iter().cloned()))
            }
            Self::TwoOfAKind(label) => tr!("typed-two-kinds", name = label.to_lowercase()),
        })
    }
}

/// The one value that a word is the name of, or the start of the name of.
fn find<'a>(known: &'a [Named], word: &str, request: &RollRequest) -> Result<&'a Named, WordProblem> {
    if let Some(exact) = known.iter().find(|named| named.name == word) {
        return Ok(exact);
    }
    let found: Vec<&Named> = known.iter().filter(|named| named.name.starts_with(word)).collect();
    let word = word.to_string();
    match found[..] {
        [only] => Ok(only),
        [] if known.is_empty() => Err(WordProblem::TakesNone { word, name: request.label.clone() }),
        [] => Err(WordProblem::Unknown { word, known: known.iter().map(|named| named.name.clone()).collect() }),
        _ => Err(WordProblem::Unclear { word, fitting: found.iter().map(|named| named.name.clone()).collect() }),
    }
}

/// The first number that a roll still needs.
pub fn amount_param(request: &RollRequest, sheet: &Evaluation) -> Option<Id> {
    let params = &sheet.action(&request.action)?.definition.params;
    let mut open = params.iter().filter(|(name, _)| !request.params.contains_key(*name));
    open.find(|(_, decl)| decl.kind.is_numeric() && decl.is_required_param()).map(|(name, _)| name.clone())
}

/// A roll with the parameters that some lower-case words name, such as "magical fire". Gives their full names too.
fn with_words(request: &RollRequest, sheet: &Evaluation, words: &str) -> Result<(RollRequest, String), WordProblem> {
    let mut worded = request.clone();
    if words.is_empty() {
        return Ok((worded, String::new()));
    }
    let known = vocabulary(sheet, request);
    let label = request.label.to_lowercase();
    let wanted: Vec<&str> = if known.iter().any(|named| named.name.starts_with(words)) {
        vec![words]
    } else {
        // "10 fire damage" names the action as well.
        words.split([' ', ',']).filter(|word| !word.is_empty() && !label.split(' ').any(|own| own == *word)).collect()
    };
    let mut names = Vec::new();
    for word in wanted {
        let named = find(&known, word, request)?;
        if worded.params.insert(named.param.clone(), named.value.clone()).is_some() {
            return Err(WordProblem::TwoOfAKind(named.param_label.clone()));
        }
        names.push(named.name.as_str());
    }
    Ok((worded, names.join(" ")))
}

/// A roll's label with what some words name, such as "Damage (fire)".
pub fn label_with_words(request: &RollRequest, sheet: &Evaluation, words: &str) -> Result<String, WordProblem> {
    let (_, names) = with_words(request, sheet, words)?;
    Ok(if names.is_empty() { request.label.clone() } else { format!("{} ({names})", request.label) })
}

/// A roll with an amount as the first number that it still needs, if it needs one, and with what the words name.
pub fn with_amount(
    request: &RollRequest,
    sheet: &Evaluation,
    amount: f64,
    words: &str,
) -> Result<RollRequest, WordProblem> {
    let (mut filled, names) = with_words(request, sheet, words)?;
    if let Some(param) = amount_param(request, sheet) {
        filled.params.insert(param, Literal::number(amount));
        filled.title = format!("{} ({})", request.title, format!("{} {names}", plain_number(amount)).trim_end());
    }
    Ok(filled)
}
