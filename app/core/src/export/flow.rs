//! Dealing a sheet's pieces onto pages of two columns.

use super::pieces::{Column, Ink, Piece};
use super::typeset::{HEADING, SMALL_PRINT, Typesetter};
use crate::store::Paper;
use crate::text::tr;

const MARGIN: f32 = 36.0;
const GUTTER: f32 = 18.0;
const FOOTER: f32 = 14.0;
const BETWEEN_SECTIONS: f32 = 9.0;
/// A section up to this tall moves to the next column sooner than it breaks.
const KEPT_WHOLE: f32 = 130.0;
/// A longer credit, such as a whole licence, is printed once at the end and not under each page.
const SHORT_CREDIT: usize = 900;

#[derive(Clone, Copy)]
pub struct PageSize {
    pub width: f32,
    pub height: f32,
}

impl PageSize {
    pub fn of(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self { width: 595.28, height: 841.89 },
            Paper::Letter => Self { width: 612.0, height: 792.0 },
        }
    }

    pub fn text_width(self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    pub fn column_width(self) -> f32 {
        (self.text_width() - GUTTER) / 2.0
    }
}

#[derive(Clone)]
pub struct Section {
    pub title: String,
    pub pieces: Vec<Piece>,
}

pub struct Sheet {
    pub name: String,
    /// Across the first page.
    pub head: Vec<Piece>,
    pub sections: Vec<Section>,
    pub credits: Vec<String>,
}

struct Flow<'a> {
    typesetter: &'a mut Typesetter,
    size: PageSize,
    pages: Vec<Piece>,
    page: Piece,
    is_right: bool,
    /// Where this page's columns start and end, and how far the present one has come.
    top: f32,
    bottom: f32,
    y: f32,
    /// A page whose left column ends early, and where, so that its two columns come out even.
    evened: Option<(usize, f32)>,
}

impl Flow<'_> {
    fn turn_page(&mut self) {
        self.pages.push(std::mem::take(&mut self.page));
        self.is_right = false;
        self.top = MARGIN;
        self.y = MARGIN;
    }

    /// Moves on if so much more doesn't fit. Gives whether it did.
    fn make_room(&mut self, height: f32) -> bool {
        let early = self.evened.filter(|(page, _)| *page == self.pages.len() && !self.is_right && self.y > self.top);
        let is_full = self.y + height > early.map_or(self.bottom, |(_, bottom)| bottom) && self.y > MARGIN;
        if is_full && (self.is_right || self.y <= self.top) {
            self.turn_page();
        } else if is_full {
            self.is_right = true;
            self.y = self.top;
        }
        is_full
    }

    fn put(&mut self, piece: Piece) {
        let height = piece.height;
        let x = MARGIN + if self.is_right { self.size.column_width() + GUTTER } else { 0.0 };
        self.page.place(piece, x, self.y);
        self.y += height;
    }

    fn heading(&mut self, title: &str) -> Piece {
        let mut piece = Piece::default();
        let width = self.size.column_width();
        let bottom = piece.write(self.typesetter.lines(&title.to_uppercase(), HEADING, width), (0.0, 0.0), (0.0, 0.0));
        piece.inks.push((0.0, bottom + 1.0, Ink::Rule { width, grey: 60 }));
        piece.height += 5.5;
        piece
    }

    fn section(&mut self, Section { title, pieces }: Section) {
        let run = |from: usize| {
            let length =
                pieces[from..].iter().position(|piece| !piece.leads).map_or(pieces.len() - from, |last| last + 1);
            pieces[from..from + length].iter().map(|piece| piece.height).sum::<f32>()
        };
        let heading = self.heading(&title);
        let whole = pieces.iter().map(|piece| piece.height).sum::<f32>();
        let needs: Vec<f32> = (0..pieces.len()).map(run).collect();
        self.make_room(heading.height + if whole <= KEPT_WHOLE { whole } else { needs[0].max(KEPT_WHOLE / 3.0) });
        self.put(heading);
        for (position, (piece, need)) in pieces.into_iter().zip(needs).enumerate() {
            if position > 0 && self.make_room(need) {
                let continued = self.heading(&tr!("print-continued", title = &title));
                self.put(continued);
            }
            self.put(piece);
        }
        self.y += BETWEEN_SECTIONS;
    }
}

pub(super) fn pages(
    Sheet { name, head, mut sections, credits }: Sheet,
    typesetter: &mut Typesetter,
    size: PageSize,
) -> Vec<Piece> {
    let mut credit = credits.join(" ");
    if credit.len() > SHORT_CREDIT {
        let mut column = Column { typesetter, width: size.column_width(), pieces: Vec::new() };
        for credit in &credits {
            column.paragraph(credit, SMALL_PRINT);
        }
        sections.push(Section { title: tr!("print-credits"), pieces: column.pieces });
        credit.clear();
    }
    let credit_height: f32 =
        typesetter.lines(&credit, SMALL_PRINT, size.text_width()).iter().map(|line| line.height).sum();
    let bottom = size.height - MARGIN - FOOTER - credit_height;
    let mut deal = |evened| {
        let pages = Vec::new();
        let page = Piece::default();
        let mut flow = Flow { typesetter, size, pages, page, is_right: false, top: MARGIN, bottom, y: MARGIN, evened };
        for piece in &head {
            if flow.y + piece.height > bottom && flow.y > MARGIN {
                flow.turn_page();
            }
            flow.put(piece.clone());
        }
        flow.y += BETWEEN_SECTIONS / 2.0;
        flow.top = flow.y;
        for section in &sections {
            flow.section(section.clone());
        }
        let middle = (flow.y + if flow.is_right { bottom } else { flow.top }) / 2.0;
        flow.turn_page();
        (flow.pages, middle)
    };
    let (filled, middle) = deal(None);
    let (evened, _) = deal(Some((filled.len() - 1, bottom.min(middle + KEPT_WHOLE / 3.0))));
    let mut pages = if evened.len() == filled.len() { evened } else { filled };
    let across = size.text_width();
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..) {
        let top =
            page.write(typesetter.lines(&credit, SMALL_PRINT, across), (MARGIN, bottom + FOOTER / 2.0), (0.0, 0.0));
        let line = tr!("print-page", name = &name, number = number, count = count);
        page.write(typesetter.lines(&line, SMALL_PRINT, across), (MARGIN, top + 2.0), (across, 1.0));
    }
    pages
}
