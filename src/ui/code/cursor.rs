//! Where the learner is in a trace: which calls are open, and how far each is scrubbed.

use std::rc::Rc;

use egui::Ui;

use crate::trace::{Function, Moment, SiteKind, Trace, Value};
use crate::ui::playback::real_seconds;

#[derive(Default)]
pub struct Cursor {
    /// The outermost call first.
    levels: Vec<Level>,
    /// While playing, the part of a step that has passed.
    playing: Option<f32>,
    /// Whether it is playing a prediction out, which must not keep the learner waiting.
    is_brisk: bool,
}

struct Level {
    call: Trace,
    /// The caller's site that it was opened from.
    site: usize,
    /// `None` is the end.
    steps: Option<usize>,
}

impl Level {
    fn steps(&self) -> usize {
        self.steps.unwrap_or(self.call.events.len())
    }

    /// The latest call made from `site`. Where a loop polls something, the latest that said yes.
    fn callee(&self, site: usize) -> Option<Self> {
        let events = Moment::after(&self.call, self.steps()).events();
        let mut calls = events
            .iter()
            .rev()
            .filter(|event| event.site == site)
            .filter_map(|event| event.calls.last());
        let is_polling = self.call.function.sites[site].kind == SiteKind::Action;
        let yes = calls.clone().find(|call| is_polling && call.result == Some(Value::Bool(true)));
        let call = yes.or_else(|| calls.next())?.clone();
        Some(Self { call, site, steps: None })
    }
}

impl Cursor {
    /// Moves to the end of a changed trace. Opened calls stay open while they still happen.
    pub fn follow(&mut self, trace: &Trace) {
        let outer = self.levels.first().map(|level| &level.call);
        if outer.is_some_and(|call| Rc::ptr_eq(call, trace) || call == trace) {
            return;
        }
        let is_same_function = outer.is_some_and(|call| call.function.name == trace.function.name);
        let opened: Vec<usize> = self.levels.iter().skip(1).map(|level| level.site).collect();
        *self = Self {
            levels: vec![Level { call: trace.clone(), site: 0, steps: None }],
            ..Self::default()
        };
        for site in opened {
            if !is_same_function || !self.open(site) {
                break;
            }
        }
    }

    pub fn open(&mut self, site: usize) -> bool {
        let callee = self.levels.last().and_then(|level| level.callee(site));
        self.playing = None;
        callee.map(|callee| self.levels.push(callee)).is_some()
    }

    pub fn close(&mut self) {
        self.playing = None;
        self.levels.pop();
    }

    /// The function that the open one was called from.
    pub fn caller(&self) -> Option<&'static str> {
        self.levels.iter().rev().nth(1).map(|level| level.call.function.name)
    }

    pub fn outer_steps(&self) -> Option<usize> {
        self.levels.first()?.steps
    }

    pub fn innermost(&self, outer: &Trace) -> (Trace, usize) {
        self.levels
            .last()
            .map_or((outer.clone(), usize::MAX), |level| (level.call.clone(), level.steps()))
    }

    /// The open function, the steps taken in it, and the steps that it has.
    pub fn position(&self) -> Option<(&'static Function, usize, usize)> {
        self.levels
            .last()
            .map(|level| (level.call.function, level.steps(), level.call.events.len()))
    }

    pub fn open_call(&self) -> Option<&Trace> {
        self.levels.last().map(|level| &level.call)
    }

    pub fn seek(&mut self, steps: usize) {
        self.playing = None;
        if let Some(level) = self.levels.last_mut() {
            level.steps = (steps < level.call.events.len()).then_some(steps);
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn toggle_play(&mut self) {
        if self.playing.take().is_none() {
            self.seek(self.levels.last().and_then(|level| level.steps).unwrap_or(1));
            self.playing = Some(0.0);
            self.is_brisk = false;
        }
    }

    pub fn play_out(&mut self) {
        self.seek(1);
        self.playing = Some(0.0);
        self.is_brisk = true;
    }

    /// Plays a short trace at reading speed, and a long one in about twelve seconds.
    pub fn advance(&mut self, ui: &Ui) {
        let Some(passed) = self.playing else { return };
        let Some((_, steps, last)) = self.position() else { return };
        let pace = if self.is_brisk {
            (last as f32 / 2.0).max(2.0)
        } else {
            (last as f32 / 12.0).max(1.0)
        };
        let passed = passed + real_seconds(ui) * pace;
        let steps = steps + passed as usize;
        self.seek(steps);
        self.playing = (steps < last).then_some(passed.fract());
        ui.request_repaint();
    }
}
