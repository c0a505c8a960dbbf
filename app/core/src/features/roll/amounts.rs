//! Giving an action a typed amount, and the words after it, as parameters.

use std::fmt;

use sheaf_engine::action::ActionInput;
use sheaf_engine::{Evaluation, Id, Literal};

use super::{FormInput, Params, Slot};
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
    for field in Params::new(sheet, &ActionInput::new(request.action.clone()), &request.params).fields {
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

/// The position of the one name that a word is, or is the start of. `label` is what the words are for.
pub(super) fn find_word(names: &[String], word: &str, label: &str) -> Result<usize, WordProblem> {
    if let Some(exact) = names.iter().position(|name| name == word) {
        return Ok(exact);
    }
    let found: Vec<usize> = (0..names.len()).filter(|&at| names[at].starts_with(word)).collect();
    let word = word.to_string();
    match found[..] {
        [only] => Ok(only),
        [] if names.is_empty() => Err(WordProblem::TakesNone { word, name: label.into() }),
        [] => Err(WordProblem::Unknown { word, known: names.to_vec() }),
        _ => Err(WordProblem::Unclear { word, fitting: found.iter().map(|&at| names[at].clone()).collect() }),
    }
}

/// The first number that a roll still needs.
pub fn amount_param(request: &RollRequest, sheet: &Evaluation) -> Option<Id> {
    let offered = sheet.action(&request.action)?;
    let is_given = |name: &Id| request.params.contains_key(name) || offered.fixed.contains_key(name);
    let mut open = offered.definition.params.iter().filter(|(name, _)| !is_given(name));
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
    let known_names: Vec<String> = known.iter().map(|named| named.name.clone()).collect();
    let mut names = Vec::new();
    for word in wanted {
        let named = &known[find_word(&known_names, word, &request.label)?];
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
