//! The parts that a printed sheet is assembled from. Lengths are in points, from the top left.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::typeset::{BODY, Line, NOTE, STRONG, Style, Typesetter, VALUE};
use crate::present::MarkShape;

#[derive(Clone)]
pub enum Ink {
    Text(Line),
    Frame { width: f32, height: f32, radius: f32, is_filled: bool },
    Clock { segments: i64, filled: i64 },
    Rule { width: f32, grey: u8 },
    Picture { pixels: image::RgbaImage, side: f32 },
}

pub const CLOCK: f32 = 24.0;
const MARK: f32 = 8.0;
const PITCH: f32 = 10.5;
const GAP: f32 = 4.0;

/// Something that no page break goes through.
#[derive(Clone, Default)]
pub struct Piece {
    pub inks: Vec<(f32, f32, Ink)>,
    pub height: f32,
    /// Whether it must be on the page of the next one.
    pub leads: bool,
}

impl Piece {
    /// Gives the bottom of the last line. `align` is 0 for the left of the width, and 1 for its right.
    pub fn write(&mut self, lines: Vec<Line>, (x, mut y): (f32, f32), (width, align): (f32, f32)) -> f32 {
        for line in lines {
            let height = line.height;
            self.inks.push((x + (width - line.width) * align, y, Ink::Text(line)));
            y += height;
        }
        self.height = self.height.max(y);
        y
    }

    pub fn place(&mut self, other: Self, x: f32, y: f32) {
        self.height = self.height.max(y + other.height);
        self.inks.extend(other.inks.into_iter().map(|(left, top, ink)| (left + x, top + y, ink)));
    }
}

#[derive(Clone, Copy)]
pub struct Marks {
    pub shape: MarkShape,
    pub length: i64,
    pub filled: i64,
}

impl Marks {
    /// Sets the marks on as many lines as they need, and gives their width too.
    fn piece(self, room: f32) -> (Piece, f32) {
        if self.shape == MarkShape::Clock {
            let inks = vec![(0.0, 0.0, Ink::Clock { segments: self.length, filled: self.filled })];
            return (Piece { inks, height: CLOCK, leads: false }, CLOCK);
        }
        let across = ((room / PITCH) as i64).max(1);
        let radius = if self.shape == MarkShape::Dots { MARK / 2.0 } else { 1.2 };
        let mark = |at: i64| {
            (
                (at % across) as f32 * PITCH,
                (at / across) as f32 * PITCH + 1.5,
                Ink::Frame { width: MARK, height: MARK, radius, is_filled: at < self.filled },
            )
        };
        let height = ((self.length - 1) / across + 1) as f32 * PITCH;
        (
            Piece { inks: (0..self.length).map(mark).collect(), height, leads: false },
            self.length.min(across) as f32 * PITCH - (PITCH - MARK),
        )
    }
}

/// What stands at the end of a line.
pub enum End {
    Text(String),
    Marks(Marks),
    /// A value that changes in play, with room to write the next one.
    Blank(String),
}

pub struct Tile {
    pub label: String,
    pub value: End,
    pub detail: String,
}

/// Markdown as plain paragraphs.
pub fn plain(markdown: &str) -> String {
    let part = |event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => text.to_string(),
        Event::SoftBreak => " ".into(),
        Event::End(TagEnd::TableCell) => "   ".into(),
        Event::Start(Tag::Item) => "• ".into(),
        Event::HardBreak
        | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow) => {
            "\n".into()
        }
        _ => String::new(),
    };
    Parser::new_ext(markdown, Options::ENABLE_TABLES).map(part).collect::<String>().replace("\n\n", "\n")
}

/// Gathers the pieces of one block.
pub struct Column<'a> {
    pub typesetter: &'a mut Typesetter,
    pub width: f32,
    pub pieces: Vec<Piece>,
}

impl Column<'_> {
    /// A paragraph may break between any two lines, but not just after its first.
    pub fn paragraph(&mut self, text: &str, style: Style) {
        let lines = self.typesetter.lines(text, style, self.width);
        let count = lines.len();
        for (position, line) in lines.into_iter().enumerate() {
            let height = line.height + if position + 1 == count { 2.0 } else { 0.0 };
            self.pieces.push(Piece {
                inks: vec![(0.0, 0.0, Ink::Text(line))],
                height,
                leads: position == 0 && count > 1,
            });
        }
    }

    /// Keeps the last piece with whatever comes next.
    pub fn lead(&mut self) {
        if let Some(piece) = self.pieces.last_mut() {
            piece.leads = true;
        }
    }

    pub fn line_to_write_on(&mut self) {
        self.pieces.push(Piece {
            inks: vec![(0.0, 12.0, Ink::Rule { width: self.width, grey: 190 })],
            height: 15.0,
            leads: false,
        });
    }

    fn end(&mut self, end: &End, style: Style, room: f32) -> (Piece, f32) {
        let (text, blank) = match end {
            End::Marks(marks) => return marks.piece(room),
            End::Text(text) => (text, 0.0),
            End::Blank(text) => (text, (style.size * 3.0).min(room / 2.0)),
        };
        let lines = self.typesetter.lines(text, style, room - blank);
        let mut piece = Piece::default();
        let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        piece.write(lines, (blank, 0.0), (width, 1.0));
        if blank > 0.0 {
            piece.inks.push((0.0, style.size * 1.15, Ink::Rule { width: blank - GAP, grey: 120 }));
        }
        (piece, width + blank)
    }

    fn line(&mut self, mark: Option<bool>, label: &str, end: &End, width: f32) -> Piece {
        let mut piece = Piece::default();
        let indent = if mark.is_some() { PITCH + 1.5 } else { 0.0 };
        if let Some(on) = mark {
            piece.place(Marks { shape: MarkShape::Dots, length: 1, filled: on.into() }.piece(PITCH).0, 0.0, 0.0);
        }
        let (end, taken) = self.end(end, STRONG, width * 0.62);
        let top = if end.height > 2.0 * PITCH && end.inks.len() == 1 { (CLOCK - PITCH) / 2.0 } else { 0.0 };
        piece.write(self.typesetter.lines(label, BODY, width - indent - taken - GAP), (indent, top), (0.0, 0.0));
        piece.place(end, width - taken, 0.0);
        piece.height += 2.0;
        piece
    }

    /// A name, after a dot if it can be on or off, with something at the other end of the line.
    pub fn row(&mut self, mark: Option<bool>, label: &str, end: &End) {
        let piece = self.line(mark, label, end, self.width);
        self.pieces.push(piece);
    }

    /// Sets rows two abreast.
    pub fn table(&mut self, rows: &[(Option<bool>, String, End)]) {
        let width = self.width / 2.0 - 2.0 * GAP;
        for pair in rows.chunks(2) {
            let mut piece = Piece::default();
            for (x, (mark, label, end)) in [0.0, self.width - width].into_iter().zip(pair) {
                piece.place(self.line(*mark, label, end, width), x, 0.0);
            }
            self.pieces.push(piece);
        }
    }

    /// Sets tiles as boxes in even lines, each box at least `least` wide.
    pub fn tiles(&mut self, tiles: &[Tile], least: f32) {
        let need = |tile: &Tile| match tile.value {
            End::Marks(Marks { shape: MarkShape::Dots | MarkShape::Boxes(_), length, .. }) => {
                (length as f32 * PITCH + 3.0 * GAP).max(least)
            }
            End::Blank(_) => least * 1.6,
            _ => least,
        };
        let lines = (tiles.iter().map(|tile| need(tile) + GAP).sum::<f32>() / (self.width + GAP)).ceil().max(1.0);
        for line in tiles.chunks(tiles.len().div_ceil(lines as usize).max(1)) {
            let scale = (self.width - GAP * (line.len() - 1) as f32) / line.iter().map(need).sum::<f32>();
            let mut piece = Piece::default();
            let mut x = 0.0;
            let mut frames = Vec::new();
            for tile in line {
                let width = need(tile) * scale;
                let across = (width - GAP, 0.5);
                let top = piece.write(self.typesetter.lines(&tile.label, NOTE, across.0), (x + GAP / 2.0, 3.0), across);
                let is_long = matches!(&tile.value, End::Text(text) if text.chars().count() as f32 * 8.0 > width);
                let (value, taken) = self.end(&tile.value, if is_long { STRONG } else { VALUE }, across.0);
                let lift = ((VALUE.size * 1.3 - value.height) / 2.0).max(0.0);
                let height = value.height;
                piece.place(value, x + (width - taken) / 2.0, top + lift);
                piece.write(
                    self.typesetter.lines(&tile.detail, NOTE, across.0),
                    (x + GAP / 2.0, top + height + 2.0 * lift),
                    across,
                );
                frames.push((x, width));
                x += width + GAP;
            }
            let height = piece.height + 3.0;
            piece.inks.extend(
                frames
                    .into_iter()
                    .map(|(x, width)| (x, 0.0, Ink::Frame { width, height, radius: 4.0, is_filled: false })),
            );
            piece.height = height + GAP;
            self.pieces.push(piece);
        }
    }
}
