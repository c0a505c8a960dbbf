//! Dice that are typed where a number is wanted. A box asks for them to be thrown, and has their total a frame later.

use egui::{Context, Id, Response};
use sheaf_core::features::roll::RollCommand;
use sheaf_core::workspace::Workspace;
use sheaf_engine::dice::DiceSum;

#[derive(Clone)]
struct Asked {
    place: Id,
    name: String,
    dice: DiceSum,
}

#[derive(Clone)]
struct Total(f64);

#[derive(Clone)]
struct Purpose<T>(T);

fn queue() -> Id {
    Id::unique("dice to throw")
}

/// `name` is what the log calls the throw. `purpose` comes back with the total.
pub fn ask<T: Clone + Send + Sync + 'static>(place: &Response, name: &str, dice: DiceSum, purpose: T) {
    place.ctx.data_mut(|data| {
        data.insert_temp(place.id, Purpose(purpose));
        data.get_temp_mut_or_default::<Vec<Asked>>(queue()).push(Asked { place: place.id, name: name.into(), dice });
    });
}

/// Gives it once.
pub fn landed<T: Clone + Send + Sync + 'static>(place: &Response) -> Option<(f64, T)> {
    place.ctx.data_mut(|data| {
        let Total(total) = data.get_temp(place.id)?;
        let Purpose(purpose) = data.get_temp(place.id)?;
        data.remove::<Total>(place.id);
        data.remove::<Purpose<T>>(place.id);
        Some((total, purpose))
    })
}

pub(super) fn carry_out(ctx: &Context, workspace: &mut Workspace) {
    let asked: Vec<Asked> = ctx.data_mut(|data| data.remove_temp(queue())).unwrap_or_default();
    for Asked { place, name, dice } in asked {
        workspace.perform(RollCommand::ThrowAmount { name, dice }.into());
        if let Some(total) = workspace.tray().current.thrown_amount {
            ctx.data_mut(|data| data.insert_temp(place, Total(total)));
        }
        ctx.request_repaint();
    }
}
