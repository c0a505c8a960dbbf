//! The thread that is lent to the engine while it loads a large pack.

use std::thread;

use sheaf_engine::Helper;

pub struct SecondThread;

impl Helper for SecondThread {
    fn work_beside(&self, own: Box<dyn FnOnce() + '_>, spare: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            // Where no thread can be started, `own` does it all.
            thread::Builder::new().spawn_scoped(scope, spare).ok();
            own();
        });
    }
}
