//! One loop run under lag, with every frame kept so that it can be rewound.

use std::time::Duration;

use super::lag::{FrameTime, Lag};
use crate::trace::{Call, Trace, record};

#[derive(Clone, Debug, PartialEq)]
pub struct Frame<S> {
    pub time: FrameTime,
    /// How often the world was updated when this frame ended.
    pub ticks: u32,
    /// What then reached the screen.
    pub state: S,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lane<S> {
    pub start: S,
    /// Never empty.
    pub frames: Vec<Frame<S>>,
}

impl<S: Clone> Lane<S> {
    /// Runs frames until `span` has passed. `on_frame` is the game loop's body: it takes the
    /// frame that has just ended and returns the ticks that it ran.
    pub fn run(
        lag: &Lag,
        span: Duration,
        start: S,
        mut on_frame: impl FnMut(&mut S, FrameTime) -> u32,
    ) -> Self {
        let mut clock = lag.frames();
        let (mut state, mut ticks, mut frames) = (start.clone(), 0, Vec::new());
        loop {
            let time = clock.next(ticks);
            ticks = on_frame(&mut state, time);
            frames.push(Frame { time, ticks, state: state.clone() });
            if time.end() >= span {
                return Self { start, frames };
            }
        }
    }

    /// Runs the frame that is on screen at `now` again, with twins, and returns the trace.
    pub fn trace_at(
        &self,
        now: Duration,
        on_frame: impl FnOnce(&mut S, FrameTime) -> u32,
    ) -> Trace {
        let (before, frame) = self.replay_at(now);
        let trace = record(|| on_frame(&mut before.clone(), frame.time)).1;
        if frame.time.end() <= now { trace } else { Call::not_run(trace.function) }
    }
}

impl<S> Lane<S> {
    /// The frames that have ended by `now`.
    pub fn until(&self, now: Duration) -> &[Frame<S>] {
        &self.frames[..self.frames.partition_point(|frame| frame.time.end() <= now)]
    }

    /// What is on the screen at `now`.
    pub fn state_at(&self, now: Duration) -> &S {
        self.until(now).last().map_or(&self.start, |frame| &frame.state)
    }

    /// The last frame that has ended by `now`, or else the first, and the state before it.
    pub fn replay_at(&self, now: Duration) -> (&S, &Frame<S>) {
        let index = self.until(now).len().saturating_sub(1);
        let before = index.checked_sub(1).map_or(&self.start, |last| &self.frames[last].state);
        (before, &self.frames[index])
    }

    /// One value for each frame, at the time when it ends.
    pub fn series(&self, value: impl Fn(&Frame<S>) -> f64) -> Vec<(Duration, f64)> {
        self.frames.iter().map(|frame| (frame.time.end(), value(frame))).collect()
    }

    pub fn last(&self) -> &Frame<S> {
        &self.frames[self.frames.len() - 1]
    }

    pub fn frame_ends(&self) -> Vec<Duration> {
        self.frames.iter().map(|frame| frame.time.end()).collect()
    }
}
