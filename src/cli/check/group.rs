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
        // Some programs, such as `timeout`, leave the group. Once orphaned, they then come to hitlab.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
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
        #[cfg(target_os = "linux")]
        end_orphans();
    }
}

/// Each one that ends may leave orphans of its own. `check` has started no other program.
#[cfg(target_os = "linux")]
fn end_orphans() {
    use rustix::process::{Signal, WaitOptions, kill_process, waitpid};
    while let Some(orphan) = any_child() {
        let ended = kill_process(orphan, Signal::KILL)
            .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
        if ended.is_err() {
            return;
        }
    }
}

#[cfg(target_os = "linux")]
fn any_child() -> Option<rustix::process::Pid> {
    let own_line = format!("PPid:\t{}", std::process::id());
    std::fs::read_dir("/proc").ok()?.flatten().find_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let status = std::fs::read_to_string(entry.path().join("status")).ok()?;
        rustix::process::Pid::from_raw(id).filter(|_| status.lines().any(|line| line == own_line))
    })
}
