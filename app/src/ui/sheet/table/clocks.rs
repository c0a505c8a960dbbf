//! A table's own clocks.

use egui::Ui;
use sheaf_core::document::{Edit, TableEdit};
use sheaf_core::store::Clock;
use sheaf_core::text::tr;

use crate::ui::kit::{self, Button, Icon, InPlace, MarkShape, Marks, Text};
use crate::ui::sheet::Page;
use crate::ui::theme::{Font, Palette};

const SIZES: [u8; 6] = [3, 4, 6, 8, 10, 12];

pub(in crate::ui::sheet) fn add_clock(ui: &mut Ui, page: &mut Page) {
    let label = tr!("clock-add");
    let sizes = SIZES.map(|size| tr!("clock-segments", count = size));
    let button = Button::icon_only(Icon::Plus, &label).quiet().small().show(ui);
    let picked = kit::dropdown(&button, &label, sizes.iter().map(|size| (size.as_str(), false)), false);
    page.act(picked.map(|at| TableEdit::AddClock(Clock::new(String::new(), SIZES[at]))));
}

pub(in crate::ui::sheet) fn clocks(ui: &mut Ui, page: &mut Page, clocks: &[Clock]) {
    let colors = Palette::of(ui);
    if clocks.is_empty() {
        Text::new(&tr!("clocks-none"), Font::Body, colors.dim).wrapped(ui);
    }
    for (at, clock) in clocks.iter().enumerate() {
        let (name, label) = (if clock.name.is_empty() { tr!("clock") } else { clock.name.clone() }, tr!("clock-name"));
        let changed = |change: &dyn Fn(&mut Clock)| {
            let mut clock = clock.clone();
            change(&mut clock);
            Edit::Table(TableEdit::SetClock(at, clock))
        };
        let left = |ui: &mut Ui, page: &mut Page| {
            let length = clock.segments.max(1).into();
            let filled = clock.filled.into();
            let (_, wanted) =
                Marks { shape: MarkShape::Clock, name: &name, length, filled, granted: 0, editable: true }.show(ui);
            page.edit(
                wanted
                    .and_then(|wanted| u8::try_from(wanted).ok())
                    .map(|filled| changed(&|clock| clock.filled = filled)),
            );
            let (_, typed) =
                InPlace { text: &clock.name, name: &label, hint: (&label, colors.dim), font: Font::Body, lines: false }
                    .show(ui);
            page.typed(typed, |name| Some(changed(&|clock| clock.name.clone_from(&name))));
        };
        ui.push_id(at, |ui| {
            kit::row_of_height(ui, 44.0, page, left, |ui, page| {
                let remove =
                    Button::icon_only(Icon::X, &tr!("row-remove-named", name = &name)).quiet().small().show(ui);
                page.act(remove.clicked().then_some(TableEdit::RemoveClock(at)));
                let color = if clock.filled >= clock.segments { colors.accent } else { colors.dim };
                Text::new(&format!("{} / {}", clock.filled, clock.segments), Font::Note, color).line(ui);
            });
        });
    }
}
