//! Keeps the state between runs, and never writes over what it cannot read.

use super::notices::Notices;
use crate::course::state::{State, StateError};
use crate::host::Storage;
use crate::topics::registry::catalogue;

const NOT_SAVED: &str = "Your work is not being saved";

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
        autosave.report(outcome, notices);
        autosave.offered = state.clone();
        (autosave, state)
    }

    /// Saves `state` if it has changed. What another window has saved meanwhile is merged in.
    pub fn keep(&mut self, state: &mut State, notices: &mut Notices) {
        if *state == self.offered {
            return;
        }
        let outcome = self.catch_up(state, notices).and_then(|()| {
            let text = state.text();
            self.storage.write(&text)?;
            self.seen = (Some(text.into_bytes()), state.clone());
            Ok(())
        });
        self.report(outcome, notices);
        self.offered = state.clone();
    }

    /// After this has worked, the storage holds nothing that is not in `state`.
    fn catch_up(&mut self, state: &mut State, notices: &mut Notices) -> std::io::Result<()> {
        let Some(bytes) = self.storage.read()?.filter(|bytes| Some(bytes) != self.seen.0.as_ref())
        else {
            return Ok(());
        };
        match State::read(&bytes, &catalogue()) {
            Ok(theirs) => {
                state.merge(&self.seen.1, &theirs);
                self.seen = (Some(bytes), theirs);
            }
            Err(fault) => {
                let reason =
                    if matches!(fault, StateError::Newer(_)) { "newer" } else { "damaged" };
                let place = self.storage.set_aside(reason).map_err(|error| {
                    let cause = format!("what was saved before cannot be used, since {fault}, nor be set aside: {error}");
                    std::io::Error::other(cause)
                })?;
                notices.fault(format!(
                    "What hitlab saved before cannot be used, since {fault}. It was set aside as {place}."
                ));
            }
        }
        Ok(())
    }

    fn report(&mut self, outcome: std::io::Result<()>, notices: &mut Notices) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        match outcome {
            Ok(()) => notices.withdraw(NOT_SAVED),
            Err(_) if was_failing => {}
            Err(error) => notices.fault(format!(
                "{NOT_SAVED}: {}. You can go on, and hitlab tries again at each change.",
                error.to_string().trim_end_matches('.')
            )),
        }
    }
}
