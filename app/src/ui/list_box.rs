//! A list's members as chips, with a button that adds one at the end.

use egui::Ui;
use sheaf_core::present::ListInput;
use sheaf_core::text::tr;
use sheaf_engine::Literal;

use super::kit::{self, Button, Icon, TypedBox, Understood};
use super::theme::Palette;

/// Gives the whole value that the user has asked for.
pub fn show(ui: &mut Ui, list: &ListInput) -> Option<Literal> {
    kit::chip_line(ui, |ui| {
        let mut asked = None;
        for (position, (_, name)) in list.members.iter().enumerate() {
            if Button::chip(name).trailing(Icon::X).named(&tr!("set-remove", name = name)).show(ui).clicked() {
                asked = Some(list.without(position));
            }
        }
        add(ui, list).map(|member| list.with(member)).or(asked)
    })
}

fn add(ui: &mut Ui, list: &ListInput) -> Option<Literal> {
    let name = tr!("set-add", name = &list.label);
    let button = Button::chip("").icon(Icon::Plus).named(&name).color(Palette::of(ui).dim).show(ui);
    if let Some(options) = &list.options {
        let picked = kit::dropdown(&button, &list.label, options.iter().map(|(_, name)| (name.as_str(), false)), false);
        return picked.map(|at| options[at].0.clone());
    }
    let is_opening = button.clicked();
    let typed = kit::popover(&button, 260.0, |ui| {
        let read = |text: &str| {
            let member = if text.is_empty() { None } else { Some(list.read(text)?) };
            Ok(Understood::new(member, String::new()))
        };
        let shown = TypedBox::value(&list.label, "", 260.0).show(ui, read);
        // A popover spends its first frame unseen, and can't take focus then.
        let id = shown.response.id.with("opened");
        let was_opened = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_opening));
        if is_opening || was_opened {
            shown.response.request_focus();
        }
        let member = shown.entered.flatten()?;
        ui.close();
        Some(member)
    });
    typed.flatten()
}
