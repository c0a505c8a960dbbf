//! From a card's YAML to its types. Whatever can be read is, and the rest is a problem with its line.

use std::cell::{OnceCell, RefCell};

use sheaf_engine::Json;
use sheaf_files::data::Notation;
use sheaf_files::spans::{self, Node};

use super::source::{self, child};
use super::*;
use crate::text::tr;

struct Reading<'a> {
    source: &'a str,
    /// Where the parts are written is worked out only if one has a problem.
    top: OnceCell<Option<Node>>,
    problems: RefCell<Vec<Problem>>,
}

/// One part of the card being read. A part that isn't written is null.
#[derive(Clone)]
struct Part<'a> {
    data: &'a Json,
    at: String,
    key: &'a str,
    reading: &'a Reading<'a>,
}

impl<'a> Part<'a> {
    fn note(&self, text: String, is_warning: bool) {
        let source = self.reading.source;
        let top = self.reading.top.get_or_init(|| Node::of(source, Notation::Yaml));
        let line = top.as_ref().map(|top| spans::line_number(source, top.find(&self.at).key_range().start));
        self.reading.problems.borrow_mut().push(Problem { line, text, is_warning });
    }

    /// Notes that it is of the wrong kind, unless it isn't written at all.
    fn wants<T>(&self, kind: &str) -> Option<T> {
        if !self.data.is_null() {
            self.note(tr!("card-wants", key = self.key, kind = kind), false);
        }
        None
    }

    fn get(&self, key: &'a str) -> Self {
        Self { data: &self.data[key], at: child(&self.at, key), key, reading: self.reading }
    }

    fn pairs(&self) -> Vec<Self> {
        let keys = self.data.as_object().or_else(|| self.wants("mapping"));
        keys.into_iter().flat_map(|keys| keys.keys()).map(|key| self.get(key)).collect()
    }

    /// One thing stands for a list of one.
    fn members(&self) -> Vec<Self> {
        let member = |(position, data)| Self { data, at: format!("{}/{position}", self.at), ..self.clone() };
        match self.data {
            Json::Null => Vec::new(),
            Json::Array(members) => members.iter().enumerate().map(member).collect(),
            _ => vec![self.clone()],
        }
    }

    fn knows(&self, known: &[&str]) {
        for unknown in self.pairs().iter().filter(|part| !known.contains(&part.key)) {
            unknown.note(tr!("card-unknown-key", key = unknown.key, known = known.join(", ")), true);
        }
    }

    fn text(&self) -> Option<String> {
        match self.data {
            Json::String(text) => Some(text.clone()),
            Json::Number(_) | Json::Bool(_) => Some(self.data.to_string()),
            // YAML reads an unquoted wiki link as a list in a list.
            Json::Array(outer)
                if outer.len() == 1
                    && let Some(name) = outer[0][0].as_str() =>
            {
                Some(format!("[[{name}]]"))
            }
            _ => self.wants("text"),
        }
    }

    fn words(&self) -> String {
        self.text().unwrap_or_default()
    }

    fn texts(&self) -> Vec<String> {
        self.members().iter().filter_map(Self::text).collect()
    }

    fn flag(&self) -> Option<bool> {
        self.data.as_bool().or_else(|| self.wants("flag"))
    }

    fn number(&self) -> Option<f64> {
        let written = self.data.as_str().and_then(|text| Formula::new(text).plain());
        self.data.as_f64().or(written).or_else(|| self.wants("number"))
    }

    fn checked(&self, formula: Formula) -> Formula {
        if let Some(mistake) = formula.mistake() {
            self.note(mistake.to_string(), false);
        }
        formula
    }

    /// One of the wrong kind is still a formula, so that it refuses instead of being left out.
    fn formula_by(&self, read: fn(&str) -> Formula) -> Option<Formula> {
        let text = self.data.as_str().map_or_else(|| self.data.to_string(), String::from);
        (!self.data.is_null()).then(|| self.checked(read(&text)))
    }

    fn formula(&self) -> Option<Formula> {
        self.formula_by(Formula::new)
    }

    fn required(&self, key: &'a str) -> Option<Self> {
        let part = Some(self.get(key)).filter(|part| !part.data.is_null() && part.data != "");
        if part.is_none() {
            self.note(tr!("card-lacks", key = key, component = self.key), false);
        }
        part
    }

    /// The entries of a component that have a name.
    fn named(&self, known: &[&str]) -> Vec<(String, Self)> {
        let named = |entry: Self| {
            entry.data.as_object().or_else(|| entry.wants("entries"))?;
            entry.knows(known);
            Some((entry.required("name")?.text()?, entry))
        };
        self.members().into_iter().filter_map(named).collect()
    }

    fn effect(&self, known: &[&str]) -> Effect {
        self.knows(known);
        let action = self.action().inspect_err(|problem| self.note(problem.to_string(), false));
        Effect { action, condition: self.get("if").formula_by(Formula::condition), card: self.get("card").text() }
    }

    fn action(&self) -> Result<Action, CardError> {
        let target = self.get("target").words();
        let action = self.get("action").words();
        let args = self.get("args");
        let Some(spelling) = Spelling::find(&target, &action) else { return Err(unknown_action(target, action)) };
        let described = (spelling.verb == Verb::Add).then_some("description");
        args.knows(&[spelling.name, spelling.amount, described].into_iter().flatten().collect::<Vec<_>>());
        let lacks = |key| CardError::LacksArgument { key };
        let name =
            spelling.name.map(|key| args.get(key).text().filter(|name| !name.is_empty()).ok_or_else(|| lacks(key)));
        let amount = match spelling.amount.map(|key| (key, args.get(key).formula())) {
            Some((key, None)) if spelling.name.is_none() || spelling.verb == Verb::Set => return Err(lacks(key)),
            Some((_, Some(amount))) => amount,
            _ => Formula::new("1"),
        };
        Ok(Action {
            verb: spelling.verb,
            name: name.transpose()?.unwrap_or_default(),
            amount,
            description: args.get("description").words(),
        })
    }

    fn rolls(&self, may_nest: bool) -> Vec<Roll> {
        let known = ["name", "dice", "categories", "modifiers", "effects", "description", "button", "value", "rolls"];
        let roll = |(name, entry): (String, Self)| {
            let inner = entry.get("rolls");
            if !may_nest && !inner.data.is_null() {
                inner.note(tr!("card-nested-too-far"), false);
            }
            let effects = entry.get("effects").members();
            Roll {
                name,
                dice: entry.get("dice").formula(),
                categories: entry.get("categories").texts(),
                modifiers: entry.get("modifiers").texts(),
                effects: effects
                    .iter()
                    .map(|effect| effect.effect(&["target", "action", "args", "if", "card"]))
                    .collect(),
                description: entry.get("description").words(),
                button: entry.get("button").text(),
                value: entry.get("value").formula(),
                rolls: if may_nest { inner.rolls(false) } else { Vec::new() },
                at: entry.at,
            }
        };
        self.named(&known).into_iter().map(roll).collect()
    }

    /// An item's modifier may go without a name, and has the item's.
    fn modifiers(&self, of: Option<(usize, &Item)>) -> Vec<Modifier> {
        let modifier = |entry: Self| {
            entry.data.as_object().or_else(|| entry.wants("entries"))?;
            entry.knows(&["name", "value", "active", "appliesTo", "description", "showWhenOff", "concentration"]);
            let name = match of {
                Some((_, item)) => entry.get("name").text().unwrap_or(item.name.clone()),
                None => entry.required("name")?.text()?,
            };
            let value = entry.required("value")?;
            Some(Modifier {
                name,
                bonus: match value.data.as_str().map(folded).as_deref() {
                    Some("advantage") => Bonus::Advantage,
                    Some("disadvantage") => Bonus::Disadvantage,
                    _ => Bonus::Adds(value.formula()?),
                },
                active: of.map_or(entry.get("active").flag() == Some(true), |(_, item)| {
                    item.switches.iter().all(|switch| switch.on)
                }),
                applies_to: entry.get("appliesTo").texts(),
                description: entry.get("description").words(),
                shows_when_off: entry.get("showWhenOff").flag() != Some(false),
                concentration: entry.get("concentration").flag() == Some(true),
                item: of.map(|(position, _)| position),
                at: entry.at,
            })
        };
        self.members().into_iter().filter_map(modifier).collect()
    }

    fn values(&self) -> Vec<Value> {
        let value = |(name, entry): (String, Self)| {
            Some(Value {
                name,
                value: entry.required("value")?.formula()?,
                categories: entry.get("categories").texts(),
                description: entry.get("description").words(),
                min: entry.get("min").formula(),
                max: entry.get("max").formula(),
                hidden: entry.get("hidden").flag() == Some(true),
                at: entry.at,
            })
        };
        let known = ["name", "value", "categories", "description", "min", "max", "hidden"];
        self.named(&known).into_iter().filter_map(value).collect()
    }

    fn consumables(&self) -> Vec<Consumable> {
        let by_event =
            |part: Self| part.pairs().iter().filter_map(|pair| Some((pair.key.into(), pair.formula()?))).collect();
        let consumable = |(name, entry): (String, Self)| {
            Some(Consumable {
                name,
                max: entry.required("max")?.formula()?,
                used: entry.get("used").number().unwrap_or_default(),
                description: entry.get("description").words(),
                refill: entry.get("refill").texts(),
                gain: by_event(entry.get("gain")),
                lose: by_event(entry.get("lose")),
                at: entry.at,
            })
        };
        let known = ["name", "max", "used", "description", "refill", "gain", "lose"];
        self.named(&known).into_iter().filter_map(consumable).collect()
    }

    /// An item may be written as only its name.
    fn item(&self) -> Option<Item> {
        let name = if self.data.is_object() {
            self.knows(&["name", "quantity", "description", "switches", "modifiers"]);
            self.required("name")?.text()
        } else {
            self.text()
        };
        let switch = |part: Self| Switch { label: part.key.into(), on: part.flag() == Some(true), at: part.at };
        Some(Item {
            at: self.at.clone(),
            name: name?,
            quantity: self.get("quantity").number(),
            description: self.get("description").words(),
            switches: self.get("switches").pairs().into_iter().map(switch).collect(),
        })
    }

    fn health(&self) -> Option<Health> {
        self.knows(&["max", "current", "temp"]);
        let temp = self.get("temp").number().unwrap_or_default();
        Some(Health { max: self.required("max")?.formula()?, current: self.get("current").number(), temp })
    }

    fn grid(&self) -> Option<usize> {
        let of_rolls = if self.data.is_object() { &self.data["rolls"] } else { self.data };
        match (of_rolls.as_str().map(folded).as_deref(), of_rolls["columns"].as_u64()) {
            (Some("grid"), _) => Some(usize::MAX),
            (_, Some(columns @ 1..)) => Some(columns as usize),
            (Some("list" | "rows"), _) => None,
            _ => self.wants("layout"),
        }
    }
}

fn unknown_action(target: String, action: String) -> CardError {
    let of_target = SPELLINGS.iter().filter(|spelling| is_same(spelling.target, &target));
    let known: Vec<String> = of_target.map(|spelling| spelling.action.into()).collect();
    if !known.is_empty() {
        return CardError::UnknownAction { target, action, known };
    }
    let mut known: Vec<_> = SPELLINGS.iter().map(|spelling| spelling.target).collect();
    known.dedup();
    CardError::UnknownTarget { target, known }
}

impl Card {
    pub fn read(source: &str) -> Self {
        let data = match source::parse(source) {
            Ok(data) => data,
            Err(problem) => {
                let name = source.lines().find_map(|line| line.strip_prefix("name:")).unwrap_or_default().trim().into();
                return Self { source: source.into(), name, problems: vec![problem], ..Self::default() };
            }
        };
        let reading = Reading { source, top: OnceCell::new(), problems: RefCell::default() };
        let root = Part { data: &data, at: String::new(), key: "", reading: &reading };
        root.knows(
            &[&["name", "type", "description", "picture", "layout", "on"], &Component::ALL.map(Component::key)[..]]
                .concat(),
        );
        let mut modifiers = root.get("modifiers").modifiers(None);
        let mut inventory = Vec::new();
        for (item, entry) in root.get("inventory").members().iter().filter_map(|entry| Some((entry.item()?, entry))) {
            modifiers.extend(entry.get("modifiers").modifiers(Some((inventory.len(), &item))));
            inventory.push(item);
        }
        let field = |part: Part| Field {
            label: part.key.into(),
            lines: part.texts(),
            is_list: part.data.is_array(),
            at: part.at,
        };
        let reaction = |part: &Part| {
            Some((part.required("event")?.text()?, part.effect(&["event", "target", "action", "args", "if"])))
        };
        let component = |part: &Part| Component::ALL.into_iter().find(|component| component.key() == part.key);
        let card = Self {
            source: source.into(),
            name: root.get("name").words(),
            label: root.get("type").words(),
            description: root.get("description").words(),
            picture: root.get("picture").text(),
            grid: root.get("layout").grid(),
            components: root.pairs().iter().filter_map(component).collect(),
            fields: root.get("fields").pairs().into_iter().map(field).collect(),
            values: root.get("values").values(),
            rolls: root.get("rolls").rolls(true),
            consumables: root.get("consumables").consumables(),
            health: data.get("health").and_then(|_| root.get("health").health()),
            events: root.get("events").texts(),
            reactions: root.get("on").members().iter().filter_map(reaction).collect(),
            modifiers,
            inventory,
            ..Self::default()
        };
        let mut problems = reading.problems.into_inner();
        problems.sort_by_key(|problem| problem.line);
        Self { problems, data, ..card }
    }

    /// What the card is called, even if it has no name.
    pub fn title(&self) -> String {
        [&self.name, &self.label]
            .into_iter()
            .find(|text| !text.trim().is_empty())
            .cloned()
            .unwrap_or_else(|| tr!("card-unnamed"))
    }

    /// The card after a change to its data.
    #[must_use]
    pub fn changed(&self, change: impl FnOnce(&mut Json)) -> Self {
        let mut data = self.data.clone();
        change(&mut data);
        if data == self.data { self.clone() } else { Self::read(&source::rewritten(&self.source, &self.data, &data)) }
    }
}
