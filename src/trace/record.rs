//! The recorder that twins report to, and the trace that it builds.
//!
//! It is a thread-local, so a twin has exactly the signature of its original.
//! Twins report from some two thousand places. Values come as `dyn Inspect`, so that the recorder
//! is compiled once, and not for each place.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Function, Inspect, Value, Variable};

/// Past this many events a function still runs to its result, but is no longer followed.
pub const MAX_EVENTS: usize = 20_000;

/// One run of a shown function.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: &'static Function,
    pub arguments: Vec<Value>,
    pub events: Vec<Event>,
    pub result: Option<Value>,
    /// Whether events are missing because the cap was reached.
    pub truncated: bool,
    /// How often each site was reached. The cap does not affect it.
    pub visits: Vec<usize>,
}

impl Call {
    /// A function to show while there is no run of it.
    pub fn not_run(function: &'static Function) -> Trace {
        Rc::new(Self::new(function, Vec::new()))
    }

    fn new(function: &'static Function, arguments: Vec<Value>) -> Self {
        let visits = vec![0; function.sites.len()];
        Self { function, arguments, events: Vec::new(), result: None, truncated: false, visits }
    }

    /// Skips the calls that only choose a test.
    pub fn chosen_test(self: Trace) -> Trace {
        let callee = self.events.last().and_then(|event| event.calls.last());
        callee.filter(|_| self.function.only_chooses()).cloned().map_or(self, Self::chosen_test)
    }

    /// Itself, or the last call of `function` that it made at any depth.
    pub fn last_call_of(self: Trace, function: &'static Function) -> Option<Trace> {
        if self.function == function {
            return Some(self);
        }
        let mut callees = self.events.iter().flat_map(|event| &event.calls).rev();
        callees.find_map(|callee| callee.clone().last_call_of(function))
    }

    /// How many times a variable was given a value.
    pub fn times_set<T>(&self, variable: Variable<T>) -> usize {
        let sites = (0..self.visits.len()).filter(|&site| variable.is_set_at(self.function, site));
        sites.map(|site| self.visits[site]).sum()
    }
}

pub type Trace = Rc<Call>;

/// One step of a call.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub site: usize,
    pub observed: Observed,
    /// The shown functions that ran within this step.
    pub calls: Vec<Trace>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Observed {
    Values(Vec<Value>),
    Comparison { left: Value, right: Value, holds: bool },
    Test(bool),
}

impl Observed {
    /// The outcome, if this was a condition.
    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Comparison { holds, .. } | Self::Test(holds) => Some(*holds),
            Self::Values(_) => None,
        }
    }
}

#[derive(Default)]
struct Recorder {
    /// The calls in progress, each with the finished calls that await its next event.
    stack: Vec<(Call, Vec<Trace>)>,
    /// How many calls in progress began after the cap.
    unfollowed: usize,
    events: usize,
    finished: Vec<Trace>,
}

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// Runs `call_twin` and returns its result with the trace of the last twin that it called.
///
/// # Panics
///
/// If it calls no twin.
pub fn record<R>(call_twin: impl FnOnce() -> R) -> (R, Trace) {
    let (result, mut traces) = record_all(call_twin);
    (result, traces.pop().expect("`record` needs a function from `twins`"))
}

/// Like [`record`], with a trace for each twin that `call_twins` called.
pub fn record_all<R>(call_twins: impl FnOnce() -> R) -> (R, Vec<Trace>) {
    let outer = begin_recording();
    let result = call_twins();
    (result, end_recording(outer))
}

/// Returns the recording that this one interrupts.
fn begin_recording() -> Option<Recorder> {
    RECORDER.replace(Some(Recorder::default()))
}

fn end_recording(outer: Option<Recorder>) -> Vec<Trace> {
    RECORDER.replace(outer).map(|recorder| recorder.finished).unwrap_or_default()
}

/// Runs `work` so that the twins in it leave no trace.
pub fn unrecorded<R>(work: impl FnOnce() -> R) -> R {
    let outer = RECORDER.take();
    let result = work();
    RECORDER.set(outer);
    result
}

/// While it is off, a twin just calls its original.
pub fn is_on() -> bool {
    RECORDER.with_borrow(Option::is_some)
}

fn with_recorder(act: impl FnOnce(&mut Recorder)) {
    RECORDER.with_borrow_mut(|recorder| recorder.as_mut().map(act));
}

fn push(site: usize, observe: impl FnOnce() -> Observed) {
    with_recorder(|recorder| {
        if recorder.unfollowed > 0 {
            return;
        }
        let Some((call, finished)) = recorder.stack.last_mut() else { return };
        call.visits[site] += 1;
        if recorder.events == MAX_EVENTS {
            call.truncated = true;
        } else {
            recorder.events += 1;
            call.events.push(Event { site, observed: observe(), calls: std::mem::take(finished) });
        }
    });
}

/// Ends its call when dropped, so that every way out of a twin is covered.
pub struct CallGuard(());

impl Drop for CallGuard {
    fn drop(&mut self) {
        with_recorder(|recorder| {
            if recorder.unfollowed > 0 {
                recorder.unfollowed -= 1;
            } else if let Some((call, _)) = recorder.stack.pop() {
                match recorder.stack.last_mut() {
                    Some((_, finished)) => finished.push(Rc::new(call)),
                    None => recorder.finished.push(Rc::new(call)),
                }
            }
        });
    }
}

pub fn enter(function: &'static Function, arguments: &[&dyn Inspect]) -> CallGuard {
    with_recorder(|recorder| {
        if recorder.events == MAX_EVENTS && !recorder.stack.is_empty() {
            recorder.unfollowed += 1;
        } else {
            recorder.stack.push((Call::new(function, inspect_all(arguments)), Vec::new()));
        }
    });
    CallGuard(())
}

fn inspect_all(values: &[&dyn Inspect]) -> Vec<Value> {
    values.iter().map(|value| value.inspect()).collect()
}

pub fn bound(site: usize, values: &[&dyn Inspect]) {
    push(site, || Observed::Values(inspect_all(values)));
}

pub fn ran(site: usize) {
    bound(site, &[]);
}

pub fn matched<T: Inspect>(site: usize, value: T) -> T {
    bound(site, &[&value]);
    value
}

pub fn compared(site: usize, left: &dyn Inspect, right: &dyn Inspect, holds: bool) -> bool {
    push(site, || Observed::Comparison { left: left.inspect(), right: right.inspect(), holds });
    holds
}

pub fn tested(site: usize, holds: bool) -> bool {
    push(site, || Observed::Test(holds));
    holds
}

pub fn returned<T: Inspect>(site: usize, value: T) -> T {
    result(matched(site, value))
}

pub fn result<T: Inspect>(value: T) -> T {
    keep_result(&value);
    value
}

fn keep_result(value: &dyn Inspect) {
    with_recorder(|recorder| {
        if recorder.unfollowed == 0
            && let Some((call, _)) = recorder.stack.last_mut()
        {
            call.result = Some(value.inspect());
        }
    });
}
