//! A notice from a widget whose click changes nothing that can be seen.

use egui::{Context, Id};
use sheaf_core::text::tr;

#[derive(Clone, Default)]
struct Said(String);

pub fn say(ctx: &Context, text: String) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Said(text)));
}

/// What was said in this frame.
pub fn take_said(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp::<Said>(Id::NULL)).map(|said| said.0)
}

pub fn copy(ctx: &Context, text: String) {
    ctx.copy_text(text);
    say(ctx, tr!("copied"));
}
