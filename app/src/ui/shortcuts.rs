//! Keyboard shortcuts. Menus show them from the same table.

use egui::{Context, Key, KeyboardShortcut, Modifiers};
use sheaf_engine::layout::View;

use super::{Commands, kit};
use crate::document::{Command, FileRequest, Screen, Workspace};

pub const SEARCH: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::K);

/// Those with Shift come first, since a shortcut without it also matches when it is held.
fn table(workspace: &Workspace) -> Vec<(KeyboardShortcut, Command)> {
    let plain = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
    let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
    let save_as = workspace
        .current()
        .map(|document| (shifted(Key::S), Command::Ask(FileRequest::SaveAs(document.path().into()))));
    let always = [
        (shifted(Key::Z), Command::Redo),
        (plain(Key::Y), Command::Redo),
        (plain(Key::Z), Command::Undo),
        (plain(Key::S), Command::Save),
        (plain(Key::N), Command::Show(Screen::NewCharacter)),
        (plain(Key::O), Command::Ask(FileRequest::Open)),
        (plain(Key::Num1), Command::SetView(View::Play)),
        (plain(Key::Num2), Command::SetView(View::Edit)),
        (plain(Key::Num3), Command::SetView(View::Compact)),
        (plain(Key::Comma), Command::Show(Screen::Settings)),
    ];
    save_as.into_iter().chain(always).collect()
}

pub fn read(ctx: &Context, workspace: &Workspace, commands: &mut Commands) {
    // A search or number box has an undo of its own.
    let boxed = ctx.text_edit_focused() && !kit::is_typing_in_place(ctx);
    for (shortcut, command) in table(workspace) {
        let undoes = matches!(command, Command::Undo | Command::Redo);
        if (!undoes || !boxed && workspace.screen() == Screen::Sheet && workspace.card_editor().is_none())
            && ctx.input_mut(|input| input.consume_shortcut(&shortcut))
        {
            if boxed {
                // Leaving a box enters what was typed in it, which a save must include.
                ctx.memory_mut(|memory| memory.stop_text_input());
            }
            commands.push(command);
        }
    }
}

/// A command's shortcut as the platform writes it.
pub fn label(ctx: &Context, workspace: &Workspace, command: &Command) -> Option<String> {
    table(workspace).into_iter().find(|(_, bound)| bound == command).map(|(shortcut, _)| ctx.format_shortcut(&shortcut))
}
