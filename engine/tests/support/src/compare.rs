//! Compares a reply with what a case expects, as the suite defines it.

use serde_json::json;
use sheaf_engine::Json;

type Outcome = Result<(), String>;

pub fn members(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn entries(json: &Json) -> impl Iterator<Item = (&String, &Json)> {
    json.as_object().into_iter().flatten()
}

/// Equality as data, where 2 and 2.0 are one number.
fn equal(left: &Json, right: &Json) -> bool {
    match (left, right) {
        (Json::Number(left), Json::Number(right)) => left.as_f64() == right.as_f64(),
        (Json::Array(left), Json::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| equal(left, right))
        }
        (Json::Object(left), Json::Object(right)) => {
            left.len() == right.len()
                && left.iter().all(|(key, left)| right.get(key).is_some_and(|right| equal(left, right)))
        }
        _ => left == right,
    }
}

pub fn same(what: &str, expected: &Json, actual: &Json) -> Outcome {
    if equal(expected, actual) { Ok(()) } else { Err(format!("{what}: expected {expected}, got {actual}")) }
}

fn each(list: &Json, part: impl Fn(&Json) -> Json) -> Json {
    members(list).iter().map(part).collect()
}

pub fn only(object: &Json, keys: &[&str]) -> Json {
    keys.iter().filter_map(|key| Some((key.to_string(), object.get(key)?.clone()))).collect()
}

pub fn without(object: &Json, key: &str) -> Json {
    object
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(own, _)| *own != key)
        .map(|(own, value)| (own.clone(), value.clone()))
        .collect()
}

fn sorted(list: Json) -> Json {
    let mut members = members(&list).to_vec();
    members.iter_mut().for_each(Json::sort_all_objects);
    members.sort_by_key(Json::to_string);
    members.into()
}

/// Compares two lists member by member.
fn pairwise(what: &str, expected: &Json, actual: &Json, compare: impl Fn(&Json, &Json) -> Outcome) -> Outcome {
    if members(expected).len() != members(actual).len() {
        return same(what, expected, actual);
    }
    members(expected).iter().zip(members(actual)).try_for_each(|(expected, actual)| compare(expected, actual))
}

/// Compares the keys that `expected` lists. `view` gives what each is to be compared with.
fn listed(what: &str, expected: &Json, view: impl Fn(&str, &Json) -> Json) -> Outcome {
    expected
        .as_object()
        .into_iter()
        .flatten()
        .try_for_each(|(key, expected)| same(&format!("{what} {key}"), expected, &view(key, expected)))
}

pub fn code(error: &Json) -> Json {
    error.get("code").unwrap_or(error).clone()
}

fn issues(list: &Json) -> Json {
    each(list, |issue| only(issue, &["code", "id"]))
}

/// The parts of a sheet that follow from how a pack is built, and so differ between editions of one game.
const INNER: [&str; 5] = ["effects", "competing", "pendingSlots", "activations", "choices"];

pub struct Comparison {
    /// Whether the pack was written independently of the case. Then only what a player could
    /// notice is compared, and lists of issues and choices may be in any order.
    pub independent: bool,
}

impl Comparison {
    pub fn reply(&self, call: &str, expected: &Json, reply: &Json) -> Outcome {
        if call == "loadRuleset" && expected.is_null() {
            return same("errors", &Json::Null, &reply["errors"]);
        }
        if expected.as_object().is_none_or(|keys| keys.is_empty()) {
            return Err("the case expects nothing".into());
        }
        if reply["ok"] == false && expected.get("errors").is_none() && expected.get("ok").is_none() {
            return Err(format!("failed with {}", reply["errors"]));
        }
        expected.as_object().into_iter().flatten().try_for_each(|(key, expected)| self.part(call, key, expected, reply))
    }

    /// Something that a case expects and [`Self::reply`] can't check. A case with any hasn't passed.
    pub fn unchecked(&self, call: &str, expected: &Json) -> Option<String> {
        if !self.independent || call != "computeSheet" {
            return None;
        }
        if let Some(key) = INNER.iter().find(|key| expected.get(key).is_some()) {
            return Some(format!("`{key}`"));
        }
        let mut fields = expected["values"].as_object()?.iter();
        let (field, _) = fields.find(|(_, parts)| parts.get("value").is_none() && parts.get("error").is_none())?;
        Some(format!("the breakdown of {field}"))
    }

    fn list(&self, what: &str, expected: Json, actual: Json) -> Outcome {
        if self.independent { same(what, &sorted(expected), &sorted(actual)) } else { same(what, &expected, &actual) }
    }

    fn part(&self, call: &str, key: &str, expected: &Json, reply: &Json) -> Outcome {
        let actual = &reply[key];
        match (call, key) {
            ("loadRuleset", "errors") => pairwise(key, expected, actual, |expected, error| {
                listed(key, expected, |key, _| error.get(key).unwrap_or(&error["data"][key]).clone())
            }),
            ("loadRuleset", "contentTypes") => listed(key, expected, |id, sections| {
                let options = |section: &str, name: &str| only(&reply["ruleset"][key][id][section][name], &["options"]);
                entries(sections)
                    .map(|(section, names)| {
                        (section, entries(names).map(|(name, _)| (name, options(section, name))).collect::<Json>())
                    })
                    .collect()
            }),
            ("loadRuleset", "grantOnly") => {
                let marked = entries(&reply["ruleset"]["content"]).filter(|(_, item)| item[key] == true);
                same(key, expected, &marked.map(|(id, _)| json!(id)).collect())
            }
            ("describeAction", "action") => listed(key, expected, |part, _| actual[part].clone()),
            ("checkRelease", "warnings") => pairwise(key, expected, actual, |expected, warning| {
                same(key, &code(expected), &code(warning))?;
                listed(key, &without(expected, "code"), |key, _| warning["data"][key].clone())
            }),
            ("loadRuleset", "conflicts" | "creation" | "enumOrigins" | "familyOrigins" | "optionOrigins") => {
                same(key, expected, &reply["ruleset"][key])
            }
            ("loadRuleset", "packs") => same(
                key,
                expected,
                &each(&reply["ruleset"][key], |pack| only(pack, &["id", "version", "license", "credit", "notices"])),
            ),
            (_, "errors") => same(key, &each(expected, code), &each(actual, code)),
            (_, "issues") => self.list(key, issues(expected), issues(actual)),
            ("startAction", _) => self.action(key, expected, reply),
            ("computeSheet", _) => self.sheet(key, expected, reply),
            ("listOptions", "options") => pairwise(key, expected, actual, |expected, option| {
                listed(
                    key,
                    expected,
                    |key, _| if key == "reasons" { issues(&option[key]) } else { option[key].clone() },
                )
            }),
            ("listOptions", "min" | "max") | ("applyChanges", "ok") => same(key, expected, actual),
            ("upgrade" | "checkRelease", "ok") => same(key, expected, actual),
            ("upgrade", "pending") => {
                pairwise(key, expected, actual, |expected, choice| match expected.get("choice") {
                    Some(_) => same(key, expected, &choice["path"]),
                    None => listed(key, expected, |key, _| choice[key].clone()),
                })
            }
            ("checkRelease", "changes") => same(key, expected, &each(actual, |change| only(change, &["kind", "id"]))),
            ("upgrade", "report") => listed(key, expected, |key, _| {
                let with_op = |entry: &Json| {
                    let mut flat = without(entry, "step");
                    flat["op"] = entry["step"]["op"].clone();
                    flat
                };
                match key {
                    "steps" | "homebrew" => each(&actual[key], with_op),
                    "errors" => each(&actual[key], code),
                    "spec" if !actual[key].is_null() => {
                        json!({ "from": actual[key]["from"], "steps": each(&actual[key]["steps"], with_op) })
                    }
                    _ => actual[key].clone(),
                }
            }),
            ("applyChanges" | "upgrade", "character") => listed(key, expected, |key, _| actual[key].clone()),
            ("applyChanges", "followUps") if self.independent => {
                same(key, &each(expected, |offer| offer["id"].clone()), &each(actual, |offer| offer["id"].clone()))
            }
            ("applyChanges", "adjustments") if self.independent => {
                let of_fields = |list| {
                    members(list).iter().filter(|adjustment| adjustment.get("field").is_some()).cloned().collect()
                };
                same(key, &of_fields(expected), &of_fields(actual))
            }
            ("applyChanges", "adjustments" | "followUps" | "changes" | "observe") => same(key, expected, actual),
            _ => Err(format!("unknown key `{key}` in expected.yaml")),
        }
    }

    fn action(&self, key: &str, expected: &Json, run: &Json) -> Outcome {
        let actual = &run[key];
        let noticed =
            |proposal: &Json| json!([proposal["to"], proposal["character"], without(&proposal["change"], "tags")]);
        let totals = |log| members(log).iter().filter_map(|entry| entry.get("total")).cloned().collect();
        match key {
            "outcome" if self.independent => same(key, &expected["result"], &actual["result"]),
            "proposedChanges" if self.independent => same(key, &each(expected, noticed), &each(actual, noticed)),
            "log" if self.independent => same(key, &totals(expected), &totals(actual)),
            "status" | "outcome" | "proposedChanges" => same(key, expected, actual),
            "log" => pairwise(key, expected, actual, |expected, entry| {
                listed(key, expected, |part, wanted| match part {
                    "tallies" => members(&entry[part]).into(),
                    "rolls" if entry[part].is_array() => {
                        let kept = if wanted[0].get("items").is_some() { 3 } else { 2 };
                        each(&entry[part], |roll| only(roll, &["total", "kept", "items"][..kept]))
                    }
                    _ => entry[part].clone(),
                })
            }),
            "needs" => listed(key, expected, |part, _| actual[part].clone()),
            "errorData" => pairwise(key, expected, &run["errors"], |expected, error| {
                listed(key, expected, |part, _| error["data"][part].clone())
            }),
            _ => Err(format!("unknown key `{key}` in expected.yaml")),
        }
    }

    fn sheet(&self, key: &str, expected: &Json, sheet: &Json) -> Outcome {
        let fields = || expected.as_object().into_iter().flatten();
        match key {
            "values" => fields().try_for_each(|(field, expected)| {
                let expected = &if self.independent { only(expected, &["value", "error"]) } else { expected.clone() };
                let actual = &sheet[key][field];
                listed(field, expected, |part, expected| match part {
                    "error" if expected.is_object() => only(&actual[part], &["code"]),
                    "error" => code(&actual[part]),
                    "tags" => members(&actual[part]).into(),
                    _ => actual[part].clone(),
                })
            }),
            "pending" => self.list(key, expected.clone(), each(&sheet[key], |choice| choice["path"].clone())),
            "valueErrors" => same(
                key,
                expected,
                &sheet["values"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter(|(_, value)| value.get("error").is_some())
                    .map(|(field, _)| json!(field))
                    .collect(),
            ),
            // Our edition may offer more than the official one, but nothing less.
            "actions" | "situational" if self.independent => {
                let is_offered = |wanted: &Json| members(&sheet[key]).iter().any(|own| equal(wanted, own));
                match members(expected).iter().find(|wanted| !is_offered(wanted)) {
                    Some(missing) => Err(format!("{key}: {missing} is missing")),
                    None => Ok(()),
                }
            }
            _ if self.independent && INNER.contains(&key) => Ok(()),
            "pendingSlots" => same(key, expected, &each(&sheet["pending"], |choice| choice["slot"].clone())),
            "choices" => same(key, &each(expected, without_type), &each(&sheet[key], without_type)),
            "competing" => fields().try_for_each(|(field, expected)| {
                let groups = members(&sheet[key]).iter().filter(|group| group["field"] == **field).cloned().collect();
                pairwise(
                    field,
                    &if expected.is_array() { expected.clone() } else { json!([expected]) },
                    &groups,
                    |expected, group| {
                        listed(field, expected, |part, expected| match part {
                            "options" => each(&group[part], |option| {
                                if expected[0].is_object() {
                                    only(
                                        option,
                                        if expected[0].get("values").is_some() {
                                            &["id", "value", "values"]
                                        } else {
                                            &["id", "value"]
                                        },
                                    )
                                } else {
                                    option["id"].clone()
                                }
                            }),
                            _ => group[part].clone(),
                        })
                    },
                )
            }),
            "effects" | "actions" | "situational" | "copies" | "copyNames" | "standardCopies" | "activations"
            | "copyLimits" | "offers" | "activationValues" | "groups" | "observes" | "auras" | "templated" => {
                same(key, expected, &sheet[key])
            }
            _ => Err(format!("unknown key `{key}` in expected.yaml")),
        }
    }
}

fn without_type(choice: &Json) -> Json {
    only(choice, &["path", "owner", "id", "slot", "min", "max", "picks", "open", "inactive"])
}
