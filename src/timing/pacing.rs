use std::time::Duration;

use crate::timing::Deadline;

/// Whether it is time to act. The next turn is a whole period from now, so lateness adds up.
///
/// That suits a cooldown. To keep a rate, use [`steady_deadline_passed`].
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::{Deadline, deadline_passed};
/// let mut deadline = Deadline::new(Duration::from_millis(20));
/// let turns = (1..=10_000).filter(|&ms| deadline_passed(&mut deadline, Duration::from_millis(ms)));
/// assert_eq!(turns.count(), 477);
/// ```
pub fn deadline_passed(deadline: &mut Deadline, now: Duration) -> bool {
    let is_due = now > deadline.next;
    if is_due {
        deadline.next = now + deadline.period;
    }
    is_due
}

/// Whether it is time to act. The next turn is a period after this one was due, so nothing drifts.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::{Deadline, steady_deadline_passed};
/// let mut deadline = Deadline::new(Duration::from_millis(20));
/// let turns = (1..=10_000).filter(|&ms| steady_deadline_passed(&mut deadline, Duration::from_millis(ms)));
/// assert_eq!(turns.count(), 500);
/// ```
pub fn steady_deadline_passed(deadline: &mut Deadline, now: Duration) -> bool {
    let is_due = now > deadline.next;
    if is_due {
        deadline.next += deadline.period;
    }
    is_due
}

/// Runs `logic` once for each whole millisecond from `done` up to `now`, and tells it which.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::catch_up;
/// let mut done = Duration::from_millis(5);
/// let mut seen = Vec::new();
/// catch_up(&mut done, Duration::from_micros(8_500), &mut |time| seen.push(time.as_millis()));
/// assert_eq!((seen, done.as_millis()), (vec![6, 7, 8], 8));
/// ```
pub fn catch_up(done: &mut Duration, now: Duration, logic: &mut impl FnMut(Duration)) {
    let tick = Duration::from_millis(1);
    while *done + tick <= now {
        *done += tick;
        logic(*done);
    }
}
