//! Keeps the state between runs, and never writes over what it cannot read.

use std::io;

use super::notices::Notices;
use crate::course::state::{Salvaged, State, StateError};
use crate::host::Storage;
use crate::topics::registry::catalogue;

const NOT_SAVED: &str = "Your work is not being saved";

const CLASH: &str = "Another window changed the same work. Its version is in the top right menu, under Earlier work.";

pub struct Autosave {
    storage: Box<dyn Storage>,
    /// What the storage held when it was last read or written, and the state in that.
    seen: (Option<Vec<u8>>, State),
    /// The state that was last handed in, whether or not it could be written.
    offered: State,
    /// A failure is reported once, and again only after a save has worked.
    is_failing: bool,
}

impl Autosave {
    pub fn open(storage: Box<dyn Storage>, notices: &mut Notices) -> (Self, State) {
        let mut autosave = Self {
            storage,
            seen: Default::default(),
            offered: State::default(),
            is_failing: false,
        };
        let mut state = State::default();
        let outcome = autosave.catch_up(&mut state, notices);
        autosave.report(outcome.map(drop), notices);
        autosave.offered = state.clone();
        (autosave, state)
    }

    /// Takes in what another window has saved. Returns whether there was anything.
    pub fn refresh(&mut self, state: &mut State, notices: &mut Notices) -> bool {
        // A failure is reported by the next save.
        self.catch_up(state, notices).unwrap_or(false)
    }

    /// Saves `state` if it has changed, and returns whether it had. What another window has saved
    /// meanwhile is merged in.
    pub fn keep(&mut self, state: &mut State, notices: &mut Notices) -> bool {
        if *state == self.offered {
            return false;
        }
        let outcome = self.catch_up(state, notices).and_then(|_| self.write(state));
        self.report(outcome, notices);
        self.offered = state.clone();
        true
    }

    fn write(&mut self, state: &State) -> io::Result<()> {
        let text = state.text();
        self.storage.write(&text)?;
        self.seen = (Some(text.into_bytes()), state.clone());
        Ok(())
    }

    /// After this has worked, the storage holds nothing that is not in `state`. Returns whether it
    /// held anything new.
    fn catch_up(&mut self, state: &mut State, notices: &mut Notices) -> io::Result<bool> {
        let Some(bytes) = self.storage.read()?.filter(|bytes| Some(bytes) != self.seen.0.as_ref())
        else {
            return Ok(false);
        };
        match State::read(&bytes, &catalogue()) {
            Ok(Salvaged { state: theirs, faults }) if faults.is_empty() => {
                if state.merge(&self.seen.1, &theirs) {
                    notices.news(CLASH.to_owned());
                }
                self.seen = (Some(bytes), theirs);
            }
            Ok(Salvaged { state: theirs, faults }) => {
                // With no common past, what was left out does not count as erased on purpose.
                state.merge(&State::default(), &theirs);
                let fault = StateError::Damaged(faults.join("; "));
                let place = self.set_aside(&fault)?;
                notices.lasting(format!("A part of your saved work cannot be used, because {fault}. It was set aside as {place}. The rest is still here."));
                self.write(state)?;
            }
            Err(fault) => {
                let place = self.set_aside(&fault)?;
                notices.lasting(format!(
                    "Your saved work cannot be used, because {fault}. It was set aside as {place}."
                ));
                self.write(state)?;
            }
        }
        Ok(true)
    }

    fn set_aside(&self, fault: &StateError) -> io::Result<String> {
        let reason = if matches!(fault, StateError::Newer(_)) { "newer" } else { "damaged" };
        self.storage.set_aside(reason).map_err(|error| {
            io::Error::other(format!(
                "what was saved before cannot be used, since {fault}, nor be set aside: {error}"
            ))
        })
    }

    fn report(&mut self, outcome: io::Result<()>, notices: &mut Notices) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        match outcome {
            Ok(()) => notices.withdraw(NOT_SAVED),
            Err(_) if was_failing => {}
            Err(error) => notices.lasting(format!(
                "{NOT_SAVED}: {}. You can go on, and hitlab tries again at each change.",
                error.to_string().trim_end_matches('.')
            )),
        }
    }
}
