//! Formula cases: parse, check, evaluate or roll one formula outside any pack.

use std::path::Path;

use serde_json::json;
use sheaf_engine::dice::Faces;
use sheaf_engine::formula::*;
use sheaf_engine::model::ValueDecl;
use sheaf_engine::{Error, Id, Json, Literal};

use crate::cases::{Case, Verdict, read};
use crate::compare::{members, same};

pub fn run_file(path: &Path) -> Vec<Case> {
    let case = |name: &str, outcome: Result<(), String>| Case {
        name: format!("{} {name}", path.display()),
        verdict: outcome.map_or_else(Verdict::Failed, |()| Verdict::Passed),
        reply: None,
    };
    match read(path) {
        Ok(file) => members(&file["cases"])
            .iter()
            .map(|written| case(written["name"].as_str().unwrap_or_default(), run(written)))
            .collect(),
        Err(problem) => vec![case("", Err(problem))],
    }
}

fn run(case: &Json) -> Result<(), String> {
    let actual = outcome(case).unwrap_or_else(|error| json!({ "error": error.code }));
    if actual.get("error").is_some() && case.get("error").is_none() {
        return Err(format!("unexpected {actual}"));
    }
    for (key, expected) in case.as_object().into_iter().flatten() {
        match key.as_str() {
            "name" | "parse" | "check" | "evaluate" | "roll" | "fields" | "roots" | "rootTypes" | "character"
            | "expect" | "faces" | "activation" | "picks" | "granted" => {}
            "error" | "tree" | "print" | "type" | "value" | "valueType" | "total" | "terms" => {
                same(key, expected, &actual[key])?
            }
            _ => return Err(format!("unknown key `{key}`")),
        }
    }
    Ok(())
}

fn outcome(case: &Json) -> Result<Json, Error> {
    let text = ["parse", "check", "evaluate", "roll"]
        .iter()
        .find_map(|key| case.get(key))
        .map(|text| Literal::from(text.clone()).to_string());
    let tree = parse(&text.unwrap_or_default())?;
    let world = World::of(case)?;
    if case.get("parse").is_some() {
        let round_trip = parse(&tree.to_string())?;
        return Ok(if round_trip == tree {
            json!({ "tree": tree, "print": tree.to_string() })
        } else {
            json!({ "error": "no round trip" })
        });
    }
    if case.get("check").is_some() {
        let found = check(&tree, &world.place(case), &world)?;
        case.get("expect").map_or(Ok(()), |wanted| found.require(&[read_type(wanted)]))?;
        return Ok(json!({ "type": found.to_string() }));
    }
    let mut roots = Bindings::default().with_some(Root::OwnPicks, own_picks(case));
    for (name, data) in entries(&case["roots"]) {
        if let Some(root) = Root::named(name) {
            roots = roots.with(root, value(data));
        }
    }
    let result = Program::compile(tree, &world).evaluate(&world, &roots)?;
    if case.get("roll").is_some() {
        let mut faces: Faces = members(&case["faces"]).iter().filter_map(Json::as_i64).collect();
        let rolled = result.to_dice()?.roll(&mut faces)?;
        let terms: Json = rolled.terms.iter().map(|term| json!({ "faces": term.faces })).collect();
        return Ok(if faces.left() == 0 {
            json!({ "total": rolled.total, "terms": terms })
        } else {
            json!({ "error": "faces left over" })
        });
    }
    let (kind, data) = match &result {
        Value::Dice(dice) => ("dice", json!(dice)),
        Value::Int(_) => ("int", json!(result.to_literal())),
        Value::Decimal(number) => ("decimal", json!(number)),
        Value::Bool(flag) => ("bool", json!(flag)),
        Value::Text(text) => ("string", json!(text)),
        Value::List(_) => ("list", json!(result.to_literal())),
        _ => ("null", json!(result.to_literal())),
    };
    Ok(json!({ "value": data, "valueType": kind }))
}

fn value(data: &Json) -> Value {
    (&Literal::from(data.clone())).into()
}

fn entries(map: &Json) -> impl Iterator<Item = (&String, &Json)> {
    map.as_object().into_iter().flatten()
}

fn list(data: &Json) -> Value {
    members(data).iter().map(value).collect()
}

/// The picks of the formula's owner, if the case gives it one.
fn own_picks(case: &Json) -> Option<Value> {
    case.get("picks").or(case.get("granted"))?;
    let mut picks = value(&case["picks"]).to_record();
    for (content, choices) in entries(&case["granted"]) {
        for (choice, picked) in entries(choices) {
            picks.set(format!("{content}/{choice}").into(), list(picked));
        }
    }
    Some(picks.into())
}

fn read_type(written: &Json) -> Type {
    if let Some(keys) = written["object"].as_object() {
        let shape = if written["open"] == true { Shape::open() } else { Shape::closed() };
        return keys.iter().fold(shape, |shape, (key, of)| shape.with(key, read_type(of))).into();
    }
    let name = written.as_str().unwrap_or_default();
    match name.strip_prefix("list<").and_then(|rest| rest.strip_suffix('>')) {
        Some(element) => Type::list(read_type(&element.into())),
        None => [Type::Int, Type::Decimal, Type::Bool, Type::Text, Type::Null, Type::Dice]
            .into_iter()
            .find(|of| of.to_string() == name)
            .unwrap_or(Type::Dyn),
    }
}

/// The fields and the character that a case describes.
struct World {
    fields: Vec<(String, ValueDecl, Value)>,
    views: Vec<Value>,
    /// `None` where the case has no character.
    copies: Option<Vec<Value>>,
    choices: Option<Vec<Json>>,
    picks: Vec<Value>,
    grants: Vec<Value>,
    character: Json,
    is_activation: bool,
    /// The names that the case binds as roots and that the language has no root for. They follow the fields.
    others: Vec<(String, Value)>,
}

impl World {
    fn of(case: &Json) -> Result<Self, Error> {
        let mut fields = Vec::new();
        let mut views = Vec::new();
        for (id, field) in case["fields"].as_object().into_iter().flatten() {
            let decl: ValueDecl = Error::read(&json!({ "type": field["type"] }))?;
            let held = decl.read(&field["value"].clone().into()).unwrap_or_else(|| value(&field["value"]));
            views.push(value(&json!({ "id": id, "type": field["type"], "tags": members(&field["tags"]) })));
            fields.push((id.clone(), decl, held));
        }
        let copy = |given: &Json| {
            let defaults = json!({ "id": "copy", "item": "test:item", "equipped": false, "quantity": 1, "tags": [], "templates": [], "state": {}, "fields": {} });
            value(&defaults).to_record().overlaid(&value(given).to_record()).into()
        };
        let content = |given: &Json| {
            let defaults = json!({ "item": "test:item", "tags": [], "state": {}, "fields": {} });
            value(&defaults).to_record().overlaid(&value(given).to_record()).into()
        };
        let named = members(&case["roots"]).iter().filter_map(|name| Some((name.as_str()?.to_string(), Value::Null)));
        let given = entries(&case["roots"]).map(|(name, data)| (name.clone(), value(data)));
        let character = &case["character"];
        Ok(Self {
            others: named.chain(given).filter(|(name, _)| Root::named(name).is_none()).collect(),
            picks: members(&character["picks"]).iter().map(content).collect(),
            grants: members(&character["grants"]).iter().map(content).collect(),
            character: character.clone(),
            is_activation: case["activation"] == true,
            fields,
            views,
            copies: (*character != false).then(|| members(&character["copies"]).iter().map(copy).collect()),
            choices: character["choices"].as_array().cloned(),
        })
    }

    fn place(&self, case: &Json) -> Place {
        let roots = members(&case["roots"])
            .iter()
            .filter_map(Json::as_str)
            .filter_map(|name| Some((Root::named(name)?, read_type(&case["rootTypes"][name]))));
        let mut place = roots.fold(Place::default(), |place, (root, of)| place.with(root, of));
        place.character_functions = self.copies.is_some();
        place.has_choice = self.choices.is_some();
        if own_picks(case).is_some() {
            place = place.with(Root::OwnPicks, Shape::open());
        }
        if self.is_activation { place.inputs_only() } else { place }
    }

    fn knows_what_is_active(&self) -> bool {
        self.copies.is_some() && !self.is_activation
    }
}

impl Names for World {
    fn field(&self, name: &str) -> Option<FieldName> {
        if let Some(position) = self.others.iter().position(|(other, _)| other == name) {
            return Some(FieldName { index: FieldIndex(self.fields.len() + position), of: Type::Dyn, input: true });
        }
        let index = self.fields.iter().position(|(id, ..)| id == name)?;
        Some(FieldName { index: FieldIndex(index), of: self.fields[index].1.kind.formula_type(), input: true })
    }
}

impl Host for World {
    fn field(&self, field: FieldIndex) -> Result<Value, Error> {
        Ok(self.fields.get(field.0).map_or_else(|| &self.others[field.0 - self.fields.len()].1, |own| &own.2).clone())
    }

    fn picks(&self) -> Option<&[Value]> {
        self.copies.as_ref().map(|_| &self.picks[..])
    }

    fn grants(&self) -> Option<&[Value]> {
        self.knows_what_is_active().then_some(&self.grants)
    }

    fn rules_picks(&self, choice: &Id) -> Option<Value> {
        self.copies.as_ref().map(|_| list(&self.character["rulesPicks"][choice.as_str()]))
    }

    fn content_picks(&self, content: &Id, choice: &Id) -> Option<Value> {
        self.knows_what_is_active().then(|| list(&self.character["contentPicks"][content.as_str()][choice.as_str()]))
    }

    fn item(&self, id: &str, _: Option<&Id>) -> Option<Value> {
        self.copies.as_ref()?;
        let item = self.character["content"].get(id);
        Some(
            item.map_or(Value::Null, |item| {
                value(&item["fields"]).to_record().with("tags", list(&item["tags"])).into()
            }),
        )
    }

    fn copies(&self) -> Option<&[Value]> {
        self.copies.as_deref()
    }

    fn rules(&self) -> Option<&dyn RulesHost> {
        self.copies.as_ref().map(|_| self as &dyn RulesHost)
    }

    fn has_choice(&self, content_type: &str, _: Option<&Id>) -> Option<bool> {
        self.choices.as_ref().map(|types| types.iter().any(|of| of == content_type))
    }
}

impl RulesHost for World {
    fn field_views(&self) -> &[Value] {
        &self.views
    }
}
