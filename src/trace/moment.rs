//! A call as it stood after some of its steps.

use glam::IVec2;

use super::{Call, Event, Expression, FromValue, Observed, SiteKind, Value, Variable};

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
    /// It ran in an earlier turn of a loop, but not in this one.
    Earlier(&'a Event),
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

    /// The latest value of a variable or parameter. A function that it is not in gives none.
    pub fn value<T: FromValue>(self, variable: Variable<T>) -> Option<T> {
        let function = self.call.function;
        if !variable.belongs_to(function) {
            return None;
        }
        self.values(variable).next_back().or_else(|| {
            let index = function.parameters.iter().position(|name| *name == variable.name)?;
            read(variable, self.call.arguments.get(index)?)
        })
    }

    /// Every value that a variable has been given, from the first.
    pub fn values<T: FromValue>(self, variable: Variable<T>) -> impl DoubleEndedIterator<Item = T> {
        self.settings(variable).filter_map(move |event| {
            let names = self.call.function.sites[event.site].names;
            let index = names.iter().position(|name| *name == variable.name)?;
            match &event.observed {
                Observed::Values(values) => read(variable, values.get(index)?),
                condition => read(variable, &Value::Bool(condition.truth()?)),
            }
        })
    }

    /// The value that a variable has been given in the current turn of the loop over `counter`.
    pub fn value_this_turn<T: FromValue, C>(
        self,
        variable: Variable<T>,
        counter: Variable<C>,
    ) -> Option<T> {
        let function = self.call.function;
        let sites = self.events().iter().rev().map(|event| event.site);
        let mut this_turn = sites.take_while(|&site| !counter.is_set_at(function, site));
        self.value(variable).filter(|_| this_turn.any(|site| variable.is_set_at(function, site)))
    }

    /// The value of a loop's variable, unless it is left over from a turn of a loop around that.
    pub fn current<T: FromValue>(self, variable: Variable<T>) -> Option<T> {
        let is_set = |(site, state): (usize, SiteState)| {
            matches!(state, SiteState::Ran(_)) && variable.is_set_at(self.call.function, site)
        };
        self.value(variable).filter(|_| self.sites().into_iter().enumerate().any(is_set))
    }

    /// How many turns the loop over `counter` has begun.
    pub fn turns<T>(self, counter: Variable<T>) -> usize {
        self.settings(counter).count()
    }

    /// The cell that nested loops over `row` and `column` are on, once the inner one has begun.
    pub fn cell(self, column: Variable<i32>, row: Variable<i32>) -> Option<IVec2> {
        Some(IVec2::new(self.value_this_turn(column, row)?, self.value(row)?))
    }

    /// The events that gave a variable a value.
    fn settings<T>(self, variable: Variable<T>) -> impl DoubleEndedIterator<Item = &'a Event> {
        self.events().iter().filter(move |event| variable.is_set_at(self.call.function, event.site))
    }

    /// Each time that an expression ran: the moment just after, and its outcome if it has one.
    pub fn runs(self, expression: Expression) -> impl Iterator<Item = (Self, Option<bool>)> {
        let site = expression.site_in(self.call.function);
        let runs = (1..).zip(self.events()).filter(move |(_, event)| Some(event.site) == site);
        runs.map(move |(steps, event)| (Self::after(self.call, steps), event.observed.truth()))
    }

    /// `None` in a function that does not have the expression.
    pub fn state(self, expression: Expression) -> Option<SiteState<'a>> {
        Some(self.sites()[expression.site_in(self.call.function)?])
    }

    /// The state of every site. In a loop, it is that of the current turn.
    pub fn sites(self) -> Vec<SiteState<'a>> {
        let sites = self.call.function.sites;
        let mut states = vec![SiteState::NotReached; sites.len()];
        // For each site, the index of the latest event that gave it its state.
        let mut set_by: Vec<Option<usize>> = vec![None; sites.len()];
        let mut last_run: Vec<Option<usize>> = vec![None; sites.len()];
        for (index, event) in self.events().iter().enumerate() {
            // A site that runs again has begun a new turn. What came after its last run is over.
            if let Some(turn_start) = last_run[event.site].replace(index) {
                for site in (0..sites.len()).filter(|&site| set_by[site] >= Some(turn_start)) {
                    states[site] = states[site].in_a_later_turn();
                    last_run[site] = last_run[site].filter(|_| site == event.site);
                }
            }
            states[event.site] = SiteState::Ran(event);
            set_by[event.site] = Some(index);
            let Some(chain) = sites[event.site].chain else { continue };
            let next_operand = (self.call.events.get(index + 1))
                .map(|next| next.site)
                .filter(|&next| sites[next].chain == Some(chain) && next > event.site);
            for later in (event.site + 1..sites.len()).filter(|&s| sites[s].chain == Some(chain)) {
                let is_to_come = next_operand.is_some_and(|next| later >= next);
                states[later] = if is_to_come { SiteState::NotReached } else { SiteState::Skipped };
                set_by[later] = Some(index);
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

fn read<T: FromValue>(variable: Variable<T>, value: &Value) -> Option<T> {
    let typed = T::from_value(value);
    assert!(typed.is_some(), "`{}` holds {value:?}, of another type", variable.name);
    typed
}

impl SiteState<'_> {
    fn in_a_later_turn(self) -> Self {
        match self {
            Self::Ran(event) | Self::Earlier(event) => Self::Earlier(event),
            Self::NotReached | Self::Skipped => Self::NotReached,
        }
    }

    pub fn truth(self) -> Option<bool> {
        match self {
            Self::Ran(event) => event.observed.truth(),
            _ => None,
        }
    }
}
