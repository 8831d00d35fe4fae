//! A call as it stood after some of its steps.

use glam::{IVec2, Vec2};

use super::{Call, Event, Observed, SiteKind, Value};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub call: &'a Call,
    /// How many of its events have happened.
    steps: usize,
}

/// What there is to say about one site at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteState<'a> {
    NotReached,
    /// `&&` or `||` already had its answer.
    Skipped,
    Ran(&'a Event),
}

impl<'a> Moment<'a> {
    pub fn after(call: &'a Call, steps: usize) -> Self {
        Self { call, steps: steps.min(call.events.len()) }
    }

    pub fn end(call: &'a Call) -> Self {
        Self::after(call, usize::MAX)
    }

    /// The last moment at which nothing has been tested or returned.
    pub fn before_deciding(call: &'a Call) -> Self {
        let is_neutral = |event: &&Event| {
            let is_truth = matches!(&event.observed, Observed::Values(values) if matches!(values[..], [Value::Bool(_)]));
            call.function.sites[event.site].kind == SiteKind::Binding && !is_truth
        };
        Self::after(call, call.events.iter().take_while(is_neutral).count())
    }

    pub fn events(self) -> &'a [Event] {
        &self.call.events[..self.steps]
    }

    pub fn is_end(self) -> bool {
        self.steps == self.call.events.len()
    }

    /// The latest value of a variable or parameter.
    pub fn value(self, name: &str) -> Option<Value> {
        let function = self.call.function;
        let assigned = self.events().iter().rev().find_map(|event| {
            let index = function.sites[event.site].names.iter().position(|n| *n == name)?;
            match &event.observed {
                Observed::Values(values) => values.get(index).cloned(),
                condition => condition.truth().map(Value::Bool),
            }
        });
        assigned.or_else(|| {
            let index = function.parameters.iter().position(|n| *n == name)?;
            self.call.arguments.get(index).cloned()
        })
    }

    /// The value that a variable has been given in the current turn of the loop over `counter`.
    pub fn value_since(self, counter: &str, name: &str) -> Option<Value> {
        let binds =
            |event: &Event, name| self.call.function.sites[event.site].names.contains(&name);
        let mut this_turn = self.events().iter().rev().take_while(|event| !binds(event, counter));
        self.value(name).filter(|_| this_turn.any(|event| binds(event, name)))
    }

    pub fn vector(self, name: &str) -> Option<Vec2> {
        self.value(name)?.vector()
    }

    /// How many turns the loop over `counter` has begun.
    pub fn turns(self, counter: &str) -> usize {
        let sites = self.call.function.sites;
        self.events().iter().filter(|event| sites[event.site].names.contains(&counter)).count()
    }

    /// The cell that nested loops over `row` and `column` are on, once the inner one has begun.
    pub fn cell(self, column: &str, row: &str) -> Option<IVec2> {
        Some(IVec2::new(self.value_since(row, column)?.number()? as i32, self.number(row)? as i32))
    }

    pub fn number(self, name: &str) -> Option<f32> {
        Some(self.value(name)?.number()? as f32)
    }

    /// The state of every site. In a loop, a chain shows only its latest evaluation.
    pub fn sites(self) -> Vec<SiteState<'a>> {
        let sites = self.call.function.sites;
        let mut states = vec![SiteState::NotReached; sites.len()];
        for (index, event) in self.events().iter().enumerate() {
            states[event.site] = SiteState::Ran(event);
            let Some(chain) = sites[event.site].chain else { continue };
            let next_operand = (self.call.events.get(index + 1))
                .map(|next| next.site)
                .filter(|&next| sites[next].chain == Some(chain) && next > event.site);
            for later in (event.site + 1..sites.len()).filter(|&s| sites[s].chain == Some(chain)) {
                let is_to_come = next_operand.is_some_and(|next| later >= next);
                states[later] = if is_to_come { SiteState::NotReached } else { SiteState::Skipped };
            }
        }
        states
    }

    /// The state of each condition, in source order.
    pub fn conditions(self) -> Vec<(usize, SiteState<'a>)> {
        let sites = self.call.function.sites;
        let is_condition =
            |site: usize| matches!(sites[site].kind, SiteKind::Comparison(_) | SiteKind::Test);
        self.sites().into_iter().enumerate().filter(|(site, _)| is_condition(*site)).collect()
    }

    /// The condition that settled the result, once the call has ended.
    pub fn deciding(self) -> Option<&'a Event> {
        if !self.is_end() || self.call.truncated {
            return None;
        }
        let sites = self.call.function.sites;

        let last = self.events().last()?;
        let condition =
            self.events().iter().rev().find(|event| event.observed.truth().is_some())?;
        // A loop that ran out was decided by all of its turns, not by the last one.
        let ran_out =
            sites[last.site].kind == SiteKind::Return && self.call.visits[condition.site] > 1;
        (!ran_out).then_some(condition)
    }
}

impl SiteState<'_> {
    pub fn truth(self) -> Option<bool> {
        match self {
            Self::Ran(event) => event.observed.truth(),
            _ => None,
        }
    }
}
