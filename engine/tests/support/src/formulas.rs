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
            | "expect" | "faces" => {}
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
    let roots = case["roots"]
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(name, data)| Some((Root::named(name)?, value(data))));
    let result = Program::compile(tree, &world)
        .evaluate(&world, &roots.fold(Bindings::default(), |bound, (root, data)| bound.with(root, data)))?;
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
        let character = &case["character"];
        Ok(Self {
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
        place
    }
}

impl Names for World {
    fn field(&self, name: &str) -> Option<FieldName> {
        let index = self.fields.iter().position(|(id, ..)| id == name)?;
        Some(FieldName { index: FieldIndex(index), of: self.fields[index].1.kind.formula_type(), input: true })
    }
}

impl Host for World {
    fn field(&self, field: FieldIndex) -> Result<Value, Error> {
        Ok(self.fields[field.0].2.clone())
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
