//! The grammar of card formulas.

use sheaf_engine::dice::Term;
use sheaf_engine::formula::Value;

use super::CardError;

/// These limits are far above any formula that is written by hand. They keep parsing and evaluating within the stack.
const LONGEST: usize = 1000;
const DEEPEST: usize = 20;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Node {
    Number(f64),
    /// A number of dice, and the kind of die.
    Dice(Box<Node>, Term),
    Name(String),
    Total,
    Natural,
    Negated(Box<Node>),
    /// Operators of one precedence, from left to right.
    Chain(Box<Node>, Vec<(Operator, Node)>),
    Call(Function, Vec<Node>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Or,
    And,
    AtMost,
    AtLeast,
    Equal,
    Unequal,
    Below,
    Above,
    Plus,
    Minus,
    Times,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Function {
    Floor,
    Ceil,
    Round,
    Abs,
    Min,
    Max,
}

/// The operators by precedence, from the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 5] = {
    use Operator::*;
    [
        &[("or", Or)],
        &[("and", And)],
        &[("<=", AtMost), (">=", AtLeast), ("==", Equal), ("!=", Unequal), ("<", Below), (">", Above)],
        &[("+", Plus), ("-", Minus)],
        &[("*", Times), ("/", Over)],
    ]
};
/// The first level that isn't only for conditions.
const ARITHMETIC: usize = 3;

const FUNCTIONS: [(&str, Function); 6] = {
    use Function::*;
    [("floor", Floor), ("ceil", Ceil), ("round", Round), ("abs", Abs), ("min", Min), ("max", Max)]
};

struct Parser<'a> {
    rest: &'a str,
    loosest: usize,
    depth: usize,
}

pub(super) fn parse(text: &str, is_condition: bool) -> Result<Node, CardError> {
    if text.len() > LONGEST {
        return Err(CardError::FormulaTooLong { max: LONGEST });
    }
    let text = text.replace('−', "-");
    let mut parser = Parser { rest: &text, loosest: if is_condition { 0 } else { ARITHMETIC }, depth: 0 };
    let node = parser.level(parser.loosest)?;
    if parser.rest.trim().is_empty() { Ok(node) } else { Err(parser.unexpected()) }
}

impl<'a> Parser<'a> {
    fn unexpected(&self) -> CardError {
        let rest = self.rest.trim();
        match rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default() {
            _ if rest.is_empty() => CardError::EndsEarly,
            word if word.starts_with(char::is_alphabetic) && !["and", "or"].contains(&word) => {
                CardError::BareWord { word: word.into() }
            }
            _ => CardError::Unexpected { text: rest.chars().take(12).collect() },
        }
    }

    fn take(&mut self, token: &str) -> bool {
        let rest = self.rest.trim_start();
        let after = rest.split_at_checked(token.len()).filter(|(start, after)| {
            let runs_on = token.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
            start.eq_ignore_ascii_case(token) && !runs_on
        });
        let Some((_, after)) = after else { return false };
        self.rest = after;
        true
    }

    fn take_while(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|letter| !is_part(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn close(&mut self) -> Result<(), CardError> {
        match self.take(")") {
            true => Ok(()),
            false if self.rest.trim().is_empty() => Err(CardError::Unclosed { bracket: ")" }),
            false => Err(self.unexpected()),
        }
    }

    fn level(&mut self, level: usize) -> Result<Node, CardError> {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        let first = self.level(level + 1)?;
        let mut rest = Vec::new();
        while let Some((_, operator)) = operators.iter().find(|(token, _)| self.take(token)) {
            rest.push((*operator, self.level(level + 1)?));
        }
        Ok(if rest.is_empty() { first } else { Node::Chain(first.into(), rest) })
    }

    fn signed(&mut self) -> Result<Node, CardError> {
        self.depth += 1;
        let node = if self.depth > DEEPEST {
            Err(CardError::FormulaTooDeep { max: DEEPEST })
        } else if self.take("-") {
            self.signed().map(|node| Node::Negated(node.into()))
        } else if self.take("+") {
            self.signed()
        } else {
            self.counted()
        };
        self.depth -= 1;
        node
    }

    /// Anything that may be followed by a die, as in `{{level}}d6`.
    fn counted(&mut self) -> Result<Node, CardError> {
        let is_die = |text: &str| {
            text.strip_prefix(['d', 'D'])
                .is_some_and(|sides| sides.starts_with(|next: char| next.is_ascii_digit() || "fF%".contains(next)))
        };
        self.rest = self.rest.trim_start();
        let count = if is_die(self.rest) { Node::Number(1.0) } else { self.atom()? };
        if !is_die(self.rest) {
            return Ok(count);
        }
        let written = self.take_while(|letter| letter.is_ascii_alphanumeric() || "!%".contains(letter));
        let notation = format!("1{}", written.to_lowercase().replace("df", "dF").replace('%', "100"));
        let dice = Value::parse_dice(&notation).and_then(|value| value.to_dice()).ok();
        let term = dice.and_then(|dice| dice.terms.into_iter().next());
        Ok(Node::Dice(count.into(), term.ok_or_else(|| CardError::NotADie { text: written.into() })?))
    }

    fn atom(&mut self) -> Result<Node, CardError> {
        if self.take("(") {
            let inside = self.level(self.loosest)?;
            return self.close().map(|()| inside);
        }
        if self.take("{{") {
            let (name, rest) = self.rest.split_once("}}").ok_or(CardError::Unclosed { bracket: "}}" })?;
            self.rest = rest;
            return Ok(Node::Name(name.trim().into()));
        }
        for (token, node) in [("$total", Node::Total), ("$natural", Node::Natural)] {
            if self.take(token) {
                return Ok(node);
            }
        }
        if let Some((name, function)) = FUNCTIONS.into_iter().find(|(name, _)| self.take(name)) {
            return self.call(name, function);
        }
        let before = self.rest;
        let number = self.take_while(|letter| letter.is_ascii_digit() || letter == '.').parse();
        number.map(Node::Number).map_err(|_| Parser { rest: before, ..*self }.unexpected())
    }

    fn call(&mut self, name: &'static str, function: Function) -> Result<Node, CardError> {
        let mut arguments = Vec::new();
        while self.take(if arguments.is_empty() { "(" } else { "," }) {
            arguments.push(self.level(self.loosest)?);
        }
        match (function, arguments.len()) {
            (Function::Min | Function::Max, 1..) | (_, 1) => self.close().map(|()| Node::Call(function, arguments)),
            _ => Err(CardError::WrongArguments { name }),
        }
    }
}
