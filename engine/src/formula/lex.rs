//! Reads tokens on demand. Dice notation depends on what comes right before it, so the
//! parser drives the scanner and no token list is built.

use super::Expr;
use crate::base::number::{MAX_INT, six_places};
use crate::base::{Error, ErrorCode, Id, text};
use crate::dice::{Compare, Die, Modifier, ModifierKind, Sides};

#[rustfmt::skip]
fn is_reserved(word: &str) -> bool {
    matches!(
        word,
        "true" | "false" | "null" | "in" | "as" | "break" | "const" | "continue" | "else" | "for" | "function" | "if"
            | "import" | "let" | "loop" | "package" | "namespace" | "return" | "var" | "void" | "while"
    )
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    offset: usize,
}

fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub fn expected(&self, what: &str) -> Error {
        let offset = self.text[..self.offset].chars().count();
        Error::new(ErrorCode::FormulaSyntax).with("offset", offset).with("expected", what)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The byte that is this far ahead. Every token starts and ends with ASCII, so bytes do for characters.
    #[inline]
    fn ahead(&self, distance: usize) -> Option<char> {
        self.text.as_bytes().get(self.offset + distance).copied().map(char::from)
    }

    #[inline]
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.offset;
        while self.ahead(0).is_some_and(&wanted) {
            self.offset += 1;
        }
        &self.text[start..self.offset]
    }

    /// The next byte that isn't white space.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        while matches!(self.ahead(0), Some(' ' | '\t' | '\r' | '\n')) {
            self.offset += 1;
        }
        self.ahead(0)
    }

    #[inline]
    fn starts_with(&self, symbol: &str) -> bool {
        symbol.bytes().enumerate().all(|(at, byte)| self.ahead(at) == Some(byte.into()))
    }

    /// Takes the symbol if it comes next, with no white space before it.
    #[inline]
    fn eat_adjacent(&mut self, symbol: &str) -> bool {
        let found = self.starts_with(symbol);
        self.offset += if found { symbol.len() } else { 0 };
        found
    }

    #[inline]
    pub fn eat(&mut self, symbol: &str) -> bool {
        self.peek();
        self.eat_adjacent(symbol)
    }

    pub fn expect(&mut self, symbol: &str) -> Result<(), Error> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(symbol)) }
    }

    /// Whether a symbol or a whole keyword comes next.
    #[inline]
    pub fn at(&mut self, token: &str) -> bool {
        self.peek();
        self.starts_with(token) && !(token.starts_with(is_word) && self.ahead(token.len()).is_some_and(is_word))
    }

    pub fn identifier(&mut self) -> Result<Id, Error> {
        self.peek();
        let start = self.offset;
        let word = self.take_while(is_word);
        if word.is_empty() || word.starts_with(|letter: char| letter.is_ascii_digit()) || is_reserved(word) {
            self.offset = start;
            return Err(self.expected("name"));
        }
        Ok(text::shared(word).into())
    }

    /// The ID after an `@`.
    pub fn reference(&mut self) -> Result<Id, Error> {
        let start = self.offset;
        self.segments()?;
        if self.rest().strip_prefix(':').is_some_and(|after| after.starts_with(is_word)) {
            self.offset += 1;
            self.segments()?;
        }
        Ok(self.text[start..self.offset].into())
    }

    fn segments(&mut self) -> Result<(), Error> {
        if self.take_while(is_word).is_empty() {
            return Err(self.expected("ID"));
        }
        while self.rest().strip_prefix(['.', '-']).is_some_and(|after| after.starts_with(is_word)) {
            self.offset += 1;
            self.take_while(is_word);
        }
        Ok(())
    }

    pub fn string(&mut self, quote: char) -> Result<String, Error> {
        self.offset += 1;
        let plain = self.take_while(|letter| letter != quote && letter != '\\');
        if self.eat_adjacent(quote.encode_utf8(&mut [0; 4])) {
            return Ok(plain.into());
        }
        // UTF-16 units, because two `\u` escapes may spell one character.
        let mut units: Vec<u16> = plain.encode_utf16().collect();
        loop {
            units.extend(self.take_while(|letter| letter != quote && letter != '\\').encode_utf16());
            if !self.eat_adjacent("\\") {
                self.expect(quote.encode_utf8(&mut [0; 4]))?;
                return Ok(String::from_utf16_lossy(&units));
            }
            let (unit, length) = match self.rest().bytes().next() {
                Some(byte @ (b'\\' | b'\'' | b'"')) => (Some(u16::from(byte)), 1),
                Some(b'n') => (Some(10), 1),
                Some(b'r') => (Some(13), 1),
                Some(b't') => (Some(9), 1),
                Some(b'u') => {
                    let digits = self.rest().get(1..5).filter(|digits| !digits.starts_with('+'));
                    (digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()), 5)
                }
                _ => (None, 0),
            };
            units.push(unit.ok_or_else(|| self.expected("escape"))?);
            self.offset += length;
        }
    }

    fn at_digit(&self) -> bool {
        self.rest().starts_with(|letter: char| letter.is_ascii_digit())
    }

    fn integer(&mut self) -> Result<i64, Error> {
        let digits = self.take_while(|letter| letter.is_ascii_digit());
        let plain = digits == "0" || !digits.starts_with('0');
        digits.parse().ok().filter(|&value| plain && value <= MAX_INT).ok_or_else(|| self.expected("whole number"))
    }

    /// An integer or a decimal. The parser looks for dice notation after an integer.
    pub fn number(&mut self) -> Result<Expr, Error> {
        let start = self.offset;
        self.take_while(|letter| letter.is_ascii_digit());
        if !(self.eat_adjacent(".") && self.at_digit()) {
            self.offset = start;
            return Ok(Expr::Int { value: self.integer()? });
        }
        self.take_while(|letter| letter.is_ascii_digit());
        let value = self.text[start..self.offset].parse().ok().filter(|value: &f64| value.is_finite());
        Ok(Expr::Decimal { value: six_places(value.ok_or_else(|| self.expected("smaller number"))?) })
    }

    /// The `d6kh1` that directly follows a count, if one does.
    pub fn dice_suffix(&mut self) -> Result<Option<(Die, Vec<Modifier>)>, Error> {
        if !self.eat_adjacent("d") {
            return Ok(None);
        }
        let die = if self.eat_adjacent("%") {
            Die::numbered(100)
        } else if self.eat_adjacent("F") {
            Die { sides: Sides::Fate, zero: false }
        } else {
            let sides = self.integer().ok().filter(|&sides| sides > 0).ok_or_else(|| self.expected("sides"))?;
            Die { sides: Sides::Numbered(sides), zero: self.eat_adjacent("z") }
        };
        let mut modifiers: Vec<Modifier> = Vec::new();
        while let Some(kind) = ModifierKind::BY_SPELLING.into_iter().find(|kind| self.eat_adjacent(kind.spelling())) {
            let repeats =
                |earlier: &Modifier| earlier.kind == kind || earlier.kind.keeps_or_drops() && kind.keeps_or_drops();
            let explodes = matches!(kind, ModifierKind::Explode | ModifierKind::ExplodeCompound);
            if modifiers.iter().any(repeats) || explodes && die.sides == Sides::Fate {
                return Err(self.expected("another dice modifier"));
            }
            modifiers.push(self.modifier(kind, explodes)?);
        }
        if self.rest().starts_with(is_word) {
            return Err(self.expected("dice modifier"));
        }
        modifiers.sort_by_key(|modifier| modifier.kind);
        Ok(Some((die, modifiers)))
    }

    fn modifier(&mut self, kind: ModifierKind, target_optional: bool) -> Result<Modifier, Error> {
        let mut modifier = Modifier::bare(kind);
        if kind.keeps_or_drops() {
            modifier.count = Some(if self.at_digit() { self.integer()? } else { 1 });
        } else if matches!(kind, ModifierKind::Minimum | ModifierKind::Maximum) {
            modifier.target = Some(self.integer()?);
        } else {
            let signs = [
                ("<=", Compare::AtMost),
                (">=", Compare::AtLeast),
                ("<", Compare::Less),
                (">", Compare::Greater),
                ("=", Compare::Equal),
            ];
            let compare = signs.into_iter().find(|(sign, _)| self.eat_adjacent(sign)).map(|(_, compare)| compare);
            if compare.is_some() || self.at_digit() || !target_optional {
                modifier.compare = Some(compare.unwrap_or(Compare::Equal));
                modifier.target = Some(self.integer()?);
            }
        }
        Ok(modifier)
    }
}
