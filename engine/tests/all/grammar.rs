//! Holds the schema table against the model. Documents are made from the table, read into the model and written back.
//! A key that gets lost is only in the table, and one that appears is only in the model.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::model::{Item, Manifest, RulesDocument, Settings};
use sheaf_engine::schema::{Document, Record, Rule, Shape};
use sheaf_engine::upgrade::Script;

/// The differences that are meant, with `=` after a place that holds a word. A shape that several places share is
/// named by the first.
const MEANT: &str = "
# The engine has no use for these.
Manifest only in the table: homepage
Item.deprecated only in the table: replacedBy since
Rules.fields only in the table: deprecated
Item.effects only in the table: duration
Item.effects(action) only in the table: duration
Item.effects(changes) only in the table: duration
Item.effects(grant) only in the table: duration
Item.effects(option) only in the table: duration
Item.effects(params) only in the table: duration
Item.effects(rollModifier) only in the table: duration
Item.effects(tag) only in the table: duration
Item.effects(grant).duration only in the table: amount concentration unit
Item.actions.steps(branch).cases only in the table: id
Item.actions.steps(branch).else only in the table: id

# Loading uses `override`, families and view fields up, and reads a companion's `key` as its `field`.
Item only in the table: deprecated override
Rules only in the table: families viewFields
Rules.display.types.state.with only in the table: key
Rules.display.types.state.with only in the model: field

# Loading fills these in.
Item only in the model: hidden
Item.actions only in the model: pack
Item.choices only in the model: pack
Rules.contentTypes only in the model: id
Rules.creation only in the model: pack
Rules.display.fields only in the model: pack
Rules.display.groups only in the model: pack

# One type of the model serves several places, of which these allow only a part of it.
Item.actions.participants.fields only in the model: label max members min optional required where
Item.actions.steps(allocate) only in the model: each
Item.actions.steps(branch) only in the model: tags
Item.actions.steps(branch).cases.steps(group) only in the model: each sheet tags
Item.actions.steps(branch).cases.steps(group).steps(outcome) only in the model: each tags
Item.actions.steps(branch).else only in the model: when
Item.computed.type= only in the model: dice enum id list set
Item.effects(grant).then.picks only in the model: appliedBy
Item.effects(option).value only in the model: when
Rules.display.types.fields only in the model: groups input label pack priority rolls shortLabel showWhen visibility with
Rules.display.types.quantity only in the model: format groups input label pack priority rolls shortLabel showWhen unit visibility with
Rules.display.types.state only in the model: groups pack rolls
Rules.display.types.fields.format= only in the model: bands
Rules.display.types.state.format= only in the model: bands
Rules.fields only in the model: id label optional required where
Rules.situational only in the model: max members min of optional required where
Rules.situational.type= only in the model: decimal dice id list set string

# Only an item field may be a list.
Item.actions.participants.fields.type= only in the model: list
Item.effects(params).value.type= only in the model: list
Item.state.type= only in the model: list
Rules.fields.type= only in the model: list

# The table has this format as a map and not as a word.
Rules.display.fields.format= only in the model: bands
";

/// A document, made to try one key of a record in it, or one list of words.
#[derive(Clone)]
struct Sample {
    json: Json,
    /// The place of the record or the word.
    at: String,
    /// That place in general, by its keys alone.
    name: String,
    tried: Tried,
}

#[derive(Clone, Copy)]
enum Tried {
    Key(&'static Record, &'static str),
    /// The place holds a word that is none of these.
    Words(&'static str),
}

impl Sample {
    fn within(self, key: &str, mut parent: Json) -> Self {
        match &mut parent {
            Json::Array(members) => members.push(self.json),
            object => object[key] = self.json,
        }
        Self { json: parent, at: format!("/{key}{}", self.at), ..self }
    }
}

/// The least that has a shape, with one member in each list and map.
fn least(shape: &Shape) -> Json {
    match shape {
        Shape::Text(_) | Shape::Formula | Shape::Value => json!("a"),
        Shape::Boolean => json!(true),
        Shape::Integer(_) | Shape::Number => json!(1),
        Shape::Null | Shape::Unchecked => Json::Null,
        Shape::OneOf(words) => json!(words.split(' ').next()),
        Shape::List(of) | Shape::Some(of) => json!([least(of)]),
        Shape::Map(_, of) => json!({ "a": least(of) }),
        // The table doesn't say which keys an upgrade step needs, so a step gets them all.
        Shape::Record(record) if record.keys[0].0 == "op" => with_every_key(record),
        Shape::Record(record) => least_with(record, record.keys[0].0),
        Shape::Either(forms) => least(forms[0]),
        Shape::By(key, forms, _) => {
            let mut json = least(forms[0].1);
            json[*key] = forms[0].0.into();
            json
        }
    }
}

fn with_every_key(record: &Record) -> Json {
    record.keys.iter().map(|(key, shape)| (*key, least(shape))).collect()
}

/// A record with one key, and with those that it can't do without.
fn least_with(record: &Record, wanted: &str) -> Json {
    let mut keys = vec![wanted];
    for rule in record.rules {
        if let Rule::Has(one_of) = rule
            && !one_of.split(' ').any(|key| key == wanted)
        {
            keys.extend(one_of.split(' ').next());
        }
    }
    let entries = record.keys.iter().filter(|(key, _)| keys.contains(key));
    entries.map(|(key, shape)| (*key, least(shape))).collect()
}

/// The records to try a key in. Where a `type` or an `op` decides which keys count, there is one for each.
fn surroundings(record: &Record, wanted: &str) -> Vec<Json> {
    let (tag @ ("type" | "op"), Shape::OneOf(words)) = record.keys[0] else {
        let mut json = least_with(record, wanted);
        if record.rules.contains(&Rule::Open) {
            json["id"] = "a".into();
        }
        return vec![json];
    };
    let tagged = |word: &str| {
        let mut json = with_every_key(record);
        json[tag] = word.into();
        json
    };
    words.split(' ').map(tagged).collect()
}

/// Each record is gone into only once, since shapes hold themselves.
fn samples(shape: &'static Shape, name: &str, seen: &mut Vec<&'static Record>) -> Vec<Sample> {
    let here = |json, tried| Sample { json, at: String::new(), name: name.into(), tried };
    let mut all = Vec::new();
    match shape {
        Shape::OneOf(words) => all.push(here(json!("?"), Tried::Words(words))),
        Shape::List(of) | Shape::Some(of) => {
            all.extend(samples(of, name, seen).into_iter().map(|sample| sample.within("0", json!([]))));
        }
        Shape::Map(_, of) => {
            all.extend(samples(of, name, seen).into_iter().map(|sample| sample.within("a", json!({}))))
        }
        Shape::Either(forms) => all.extend(forms.iter().flat_map(|form| samples(form, name, seen))),
        Shape::By(key, forms, otherwise) => {
            for (word, form) in *forms {
                for mut sample in samples(form, &format!("{name}({word})"), seen) {
                    sample.json[*key] = json!(word);
                    all.push(sample);
                }
            }
            all.extend(samples(otherwise, name, seen));
        }
        Shape::Record(record) if !seen.iter().any(|known| std::ptr::eq(*known, record)) => {
            seen.push(record);
            for (key, of) in record.keys {
                let inner = samples(of, &format!("{name}.{key}"), seen);
                for json in surroundings(record, key) {
                    all.extend(inner.iter().map(|sample| sample.clone().within(key, json.clone())));
                    all.push(here(json, Tried::Key(record, key)));
                }
            }
        }
        _ => {}
    }
    all
}

fn through<T: Serialize + DeserializeOwned>(json: &Json) -> serde_json::Result<Json> {
    serde_json::to_value(T::deserialize(json)?)
}

fn through_model(document: Document, json: &Json) -> serde_json::Result<Json> {
    match document {
        Document::Manifest => through::<Manifest>(json),
        Document::Item => through::<Item>(json),
        Document::UpgradeScript => through::<Script>(json),
        Document::Messages => Ok(json.clone()),
        Document::Rules => {
            let mut rules = through::<RulesDocument>(json)?;
            rules["settings"] = through::<Settings>(json.get("settings").unwrap_or(&json!({})))?;
            Ok(rules)
        }
    }
}

/// By place, the keys or words that the table has there and those that the model has.
type Found = BTreeMap<String, [BTreeSet<String>; 2]>;

fn try_out(document: Document, sample: &Sample, found: &mut Found) {
    match (sample.tried, through_model(document, &sample.json)) {
        // A step of no kind stands in the table only to give the list of kinds.
        (Tried::Key(record, _), _) if record.rules.contains(&Rule::Open) => {}
        (Tried::Key(_, key), read) => {
            let [table, model] = found.entry(sample.name.clone()).or_default();
            table.insert(key.into());
            let written = read.ok().and_then(|json| json.pointer(&sample.at).cloned()).unwrap_or_default();
            model.extend(written.as_object().into_iter().flatten().map(|(key, _)| key.clone()));
        }
        // An enum that is refused a word lists its own.
        (Tried::Words(words), Err(failure)) => {
            if let Some((_, known)) = failure.to_string().split_once("unknown variant `?`") {
                let [table, model] = found.entry(format!("{}=", sample.name)).or_default();
                table.extend(words.split(' ').map(String::from));
                model.extend(known.split('`').skip(1).step_by(2).map(String::from));
            }
        }
        (Tried::Words(_), Ok(_)) => {}
    }
}

#[test]
fn the_schema_table_and_the_model_have_the_same_keys_and_words() {
    let mut found = Found::new();
    let mut seen = Vec::new();
    for document in [Document::Manifest, Document::UpgradeScript, Document::Item, Document::Rules] {
        for sample in samples(document.shape(), &format!("{document:?}"), &mut seen) {
            try_out(document, &sample, &mut found);
        }
    }
    let mut differences = BTreeSet::new();
    for (name, [table, model]) in &found {
        for (side, own, other) in [("table", table, model), ("model", model, table)] {
            let only: Vec<&str> = own.difference(other).map(String::as_str).collect();
            if !only.is_empty() {
                differences.insert(format!("{name} only in the {side}: {}", only.join(" ")));
            }
        }
    }
    let lines = MEANT.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let meant: BTreeSet<String> = lines.map(String::from).collect();
    let unmeant: Vec<_> = differences.difference(&meant).collect();
    let gone: Vec<_> = meant.difference(&differences).collect();
    assert!(unmeant.is_empty() && gone.is_empty(), "not meant: {unmeant:#?}\nno longer so: {gone:#?}");
}
