//! A program together with whatever it starts, so that a wrapper script leaves nothing running.
//! On Windows only the program itself is ended.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Dropping it ends all of its processes.
pub struct Group {
    leader: Child,
    is_interrupted: Arc<AtomicBool>,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let is_interrupted = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        {
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            // In a group of its own, the program no longer hears the terminal's Ctrl+C.
            for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
                signal_hook::flag::register(signal, is_interrupted.clone())?;
            }
        }
        Ok(Self { leader: command.spawn()?, is_interrupted })
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }
}

impl Drop for Group {
    /// These fail only if there is nothing left to end.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.leader), Signal::KILL).ok();
        }
        self.leader.kill().ok();
        self.leader.wait().ok();
    }
}
