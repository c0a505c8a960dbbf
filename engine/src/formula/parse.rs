use super::lex::Scanner;
use super::{BinaryOp, DiceCount, Expr, UnaryOp};
use crate::base::{Error, limits};

/// Longer symbols come before the shorter ones they start with.
const OPERATORS: [(&str, BinaryOp); 14] = [
    ("||", BinaryOp::Or),
    ("&&", BinaryOp::And),
    ("<=", BinaryOp::AtMost),
    (">=", BinaryOp::AtLeast),
    ("<", BinaryOp::Less),
    (">", BinaryOp::Greater),
    ("==", BinaryOp::Equal),
    ("!=", BinaryOp::NotEqual),
    ("in", BinaryOp::In),
    ("+", BinaryOp::Add),
    ("-", BinaryOp::Subtract),
    ("*", BinaryOp::Multiply),
    ("/", BinaryOp::Divide),
    ("%", BinaryOp::Remainder),
];

/// Reads formula text. Fails with `formula-syntax` or `safety-limit-exceeded`.
pub fn parse(text: &str) -> Result<Expr, Error> {
    limits::FORMULA_LENGTH.check(text.chars().count())?;
    let mut parser = Parser { scanner: Scanner::new(text), depth: 0 };
    let tree = parser.expression()?;
    if parser.scanner.peek().is_some() {
        return Err(parser.scanner.expected("end of formula"));
    }
    // Every later pass recurses over the tree, so its height is measured without recursing.
    // Each level takes a character at least.
    let mut level = if text.len() > limits::FORMULA_HEIGHT.max { vec![&tree] } else { Vec::new() };
    for height in 1.. {
        level = level.into_iter().flat_map(Expr::children).collect();
        if level.is_empty() {
            break;
        }
        limits::FORMULA_HEIGHT.check(height)?;
    }
    Ok(tree)
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    depth: usize,
}

impl Parser<'_> {
    fn nested(&mut self, rule: fn(&mut Self) -> Result<Expr, Error>) -> Result<Expr, Error> {
        self.depth += 1;
        limits::FORMULA_DEPTH.check(self.depth)?;
        let tree = rule(self)?;
        self.depth -= 1;
        Ok(tree)
    }

    fn expression(&mut self) -> Result<Expr, Error> {
        let test = self.binary(1)?;
        if !self.scanner.eat("?") {
            return Ok(test);
        }
        let then = self.nested(|parser| parser.binary(1))?;
        self.scanner.expect(":")?;
        Ok(Expr::Conditional {
            test: Box::new(test),
            then: then.into(),
            otherwise: self.nested(Self::expression)?.into(),
        })
    }

    fn binary(&mut self, weakest: u8) -> Result<Expr, Error> {
        let mut left = self.unary()?;
        while let Some(next) = self.scanner.peek()
            && let Some(&(symbol, op)) =
                OPERATORS.iter().find(|(symbol, _)| char::from(symbol.as_bytes()[0]) == next && self.scanner.at(symbol))
        {
            if op.precedence() < weakest {
                break;
            }
            self.scanner.expect(symbol)?;
            let right = self.binary(op.precedence() + 1)?;
            left = Expr::Binary { op, left: Box::new(left), right: Box::new(right) };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Expr, Error> {
        for (symbol, op) in [("!", UnaryOp::Not), ("-", UnaryOp::Negate)] {
            if self.scanner.eat(symbol) {
                return Ok(Expr::Unary { op, operand: self.nested(Self::unary)?.into() });
            }
        }
        let mut tree = self.primary()?;
        loop {
            if self.scanner.eat(".") {
                let name = self.scanner.identifier()?;
                match &mut tree {
                    Expr::Name { path } => path.push(name),
                    _ => tree = Expr::Member { object: Box::new(tree), name },
                }
            } else if self.scanner.eat("[") {
                tree = Expr::Index { object: Box::new(tree), index: self.nested(Self::expression)?.into() };
                self.scanner.expect("]")?;
            } else {
                return Ok(tree);
            }
        }
    }

    fn primary(&mut self) -> Result<Expr, Error> {
        match self.scanner.peek() {
            Some('(') => {
                self.scanner.expect("(")?;
                let inner = self.nested(Self::expression)?;
                self.scanner.expect(")")?;
                self.maybe_dice(inner)
            }
            Some('[') => {
                self.scanner.expect("[")?;
                Ok(Expr::List { items: self.list("]")? })
            }
            Some('@') => {
                self.scanner.expect("@")?;
                Ok(Expr::Ref { id: self.scanner.reference()? })
            }
            Some(quote @ ('\'' | '"')) => Ok(Expr::String { value: self.scanner.string(quote)? }),
            Some('0'..='9') => match self.scanner.number()? {
                whole @ Expr::Int { .. } => self.maybe_dice(whole),
                decimal => Ok(decimal),
            },
            _ => self.word(),
        }
    }

    fn word(&mut self) -> Result<Expr, Error> {
        for (keyword, value) in [("true", Some(true)), ("false", Some(false)), ("null", None)] {
            if self.scanner.at(keyword) {
                self.scanner.expect(keyword)?;
                return Ok(value.map_or(Expr::Null, |value| Expr::Bool { value }));
            }
        }
        let name = self.scanner.identifier()?;
        if self.scanner.eat("(") {
            return Ok(Expr::Call { function: name, args: self.list(")")? });
        }
        let mut path = Vec::with_capacity(3);
        path.push(name);
        Ok(Expr::Name { path })
    }

    fn list(&mut self, close: &str) -> Result<Vec<Expr>, Error> {
        let mut items = Vec::new();
        while !self.scanner.eat(close) {
            if !items.is_empty() && !self.scanner.eat(",") {
                return Err(self.scanner.expected(close));
            }
            items.push(self.nested(Self::expression)?);
        }
        Ok(items)
    }

    fn maybe_dice(&mut self, count: Expr) -> Result<Expr, Error> {
        let Some((die, modifiers)) = self.scanner.dice_suffix()? else { return Ok(count) };
        let count = match count {
            Expr::Int { value } => {
                let count = usize::try_from(value).unwrap_or(usize::MAX);
                limits::DICE_PER_ITEM.check(count)?;
                DiceCount::Fixed(count)
            }
            computed => DiceCount::Computed(Box::new(computed)),
        };
        Ok(Expr::Dice { count, sides: die.sides, zero: die.zero, modifiers })
    }
}
