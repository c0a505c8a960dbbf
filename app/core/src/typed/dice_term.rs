//! The common spellings of one kind of dice, turned into the format's notation.

/// English has `d`, German `W` and Swedish `T`.
const DIE_LETTERS: [char; 3] = ['d', 'w', 't'];

/// What follows a modifier's name.
#[derive(Clone, Copy, PartialEq)]
enum Argument {
    /// How many dice. One if it is left out.
    Count,
    /// A face, or a comparison with one.
    Face,
    OptionalFace,
}

/// Each spelling with the format's, the longer before the shorter ones that they start with.
const MODIFIERS: [(&str, &str, Argument); 14] = [
    ("kh", "kh", Argument::Count),
    ("kl", "kl", Argument::Count),
    ("k", "kh", Argument::Count),
    ("dh", "dh", Argument::Count),
    ("dl", "dl", Argument::Count),
    ("d", "dl", Argument::Face),
    ("ro", "ro", Argument::Face),
    ("r", "r", Argument::Face),
    ("min", "min", Argument::Face),
    ("max", "max", Argument::Face),
    ("cs", "cs", Argument::Face),
    ("cf", "cf", Argument::Face),
    ("!!", "!!", Argument::OptionalFace),
    ("!", "!", Argument::OptionalFace),
];

fn digits(text: &[char]) -> String {
    text.iter().take_while(|letter| letter.is_ascii_digit()).collect()
}

fn spaces(text: &[char]) -> usize {
    text.iter().take_while(|letter| letter.is_whitespace()).count()
}

/// A comparison such as `>= 7`, and how many characters it takes.
fn comparison(text: &[char]) -> Option<(String, usize)> {
    let start = spaces(text);
    let (sign, length) = match text[start..] {
        ['>', '=', ..] => (">=", 2),
        ['<', '=', ..] => ("<=", 2),
        ['≥', ..] => (">=", 1),
        ['≤', ..] => ("<=", 1),
        ['>', ..] => (">", 1),
        ['<', ..] => ("<", 1),
        ['=', ..] => ("", 1),
        _ => return None,
    };
    let face_start = start + length + spaces(&text[start + length..]);
    let face = digits(&text[face_start..]);
    if face.is_empty() {
        return None;
    }
    Some((format!("{sign}{face}"), face_start + face.len()))
}

/// One modifier, and how many characters it takes. A bare comparison counts the dice that meet it.
fn modifier(text: &[char]) -> Option<(String, usize)> {
    if let Some((test, length)) = comparison(text) {
        return Some((format!("cs{test}"), length));
    }
    let starts_with = |spelling: &str| text.iter().copied().take(spelling.len()).eq(spelling.chars());
    let (spelling, name, argument) = MODIFIERS.into_iter().find(|(spelling, ..)| starts_with(spelling))?;
    let rest = &text[spelling.len()..];
    let number = digits(rest);
    if !number.is_empty() {
        return Some((format!("{name}{number}"), spelling.len() + number.len()));
    }
    match (argument, comparison(rest)) {
        (Argument::Face | Argument::OptionalFace, Some((test, length))) => {
            Some((format!("{name}{test}"), spelling.len() + length))
        }
        (Argument::OptionalFace, None) => Some((name.into(), spelling.len())),
        (Argument::Count, _) if !rest.first().is_some_and(|next| next.is_alphabetic()) => {
            Some((format!("{name}1"), spelling.len()))
        }
        _ => None,
    }
}

/// If lower-case text starts with a die, its notation without a count, and how many characters it takes.
pub(super) fn read(text: &[char]) -> Option<(String, usize)> {
    if !DIE_LETTERS.contains(text.first()?) {
        return None;
    }
    let mut length = 1 + spaces(&text[1..]);
    let sides = match text[length..] {
        ['%', ..] => "%".into(),
        // Otherwise "2 d fire" would be Fate dice.
        ['f', ..] if length == 1 => "F".into(),
        _ => digits(&text[length..]),
    };
    if sides.is_empty() {
        return None;
    }
    length += sides.len();
    let mut notation = format!("d{sides}");
    if text.get(length) == Some(&'z') {
        notation.push('z');
        length += 1;
    }
    while let Some((written, taken)) = modifier(&text[length..]) {
        notation += &written;
        length += taken;
    }
    Some((notation, length))
}
