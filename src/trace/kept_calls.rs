//! Keeps the arguments of recorded calls, so that the tests can make them again in other languages.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A loop may make thousands of calls. After this many, ever fewer are kept.
const ALL_KEPT: usize = 4;

pub struct KeptCall {
    pub function: &'static str,
    /// All but the closures.
    pub arguments: Vec<Box<dyn Any>>,
}

#[derive(Default)]
struct Keeper {
    calls: Vec<KeptCall>,
    counts: BTreeMap<&'static str, usize>,
}

thread_local! {
    static KEEPER: RefCell<Option<Keeper>> = const { RefCell::new(None) };
}

pub fn calls_during(work: impl FnOnce()) -> Vec<KeptCall> {
    KEEPER.set(Some(Keeper::default()));
    work();
    KEEPER.take().map(|keeper| keeper.calls).unwrap_or_default()
}

pub fn keep(function: &'static str, arguments: &dyn Fn() -> Vec<Box<dyn Any>>) {
    KEEPER.with_borrow_mut(|keeper| {
        let Some(keeper) = keeper else { return };
        let count = keeper.counts.entry(function).or_default();
        *count += 1;
        if *count <= ALL_KEPT || count.is_power_of_two() {
            keeper.calls.push(KeptCall { function, arguments: arguments() });
        }
    });
}
