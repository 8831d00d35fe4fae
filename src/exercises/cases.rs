//! The cases that an exercise is graded on.

use super::exercise::ExerciseText;
use super::{Answer, Argument, Exercise, Kind};
use crate::sim::Dice;

const RANDOM_CASES: usize = 200;

#[derive(Debug, PartialEq)]
pub struct Case {
    /// Random cases have none.
    pub name: Option<String>,
    /// How a link or a command writes the arguments. A teacher's case has no such form.
    pub numbers: Vec<i64>,
    pub arguments: Vec<Argument>,
    pub answer: Answer,
}

impl Case {
    /// The numbers, with `separator` between them.
    pub fn written(&self, separator: &str) -> String {
        self.numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
    }
}

pub(super) fn of(exercise: &Exercise, sheet: &ExerciseText) -> Vec<Case> {
    let case = |name, numbers: Vec<i64>| {
        let arguments = exercise.arguments(&numbers);
        let answer = exercise.right(&arguments)?;
        Some(Case { name, numbers, arguments, answer })
    };
    let named = sheet.cases.iter().map(|(name, numbers)| {
        case(Some(name.clone()), numbers.clone()).expect("a named case has an answer")
    });

    let mut dice = Dice::new(1, 40);
    let mut random: Vec<Case> = Vec::new();
    // A function of yes and no alone has only a few cases, and all of them have names.
    let has_more = exercise.parameters.iter().any(|(_, kind)| *kind != Kind::Truth);
    while has_more && random.len() < RANDOM_CASES {
        let spread = if random.len() < RANDOM_CASES * 2 / 3 { 6 } else { 40 };
        let numbers =
            exercise.parameters.iter().flat_map(|(_, kind)| kind.random(&mut dice, spread));
        // Two cases in a row never share an answer, so rare answers come up as often as common ones.
        let is_fresh = |new: &Case| {
            random.last().is_none_or(|last| last.answer != new.answer)
                && random.iter().all(|known| known.numbers != new.numbers)
        };
        if let Some(new) = case(None, numbers.collect()).filter(is_fresh) {
            random.push(new);
        }
    }
    random.sort_by_key(|case| case.numbers.iter().map(|number| number.abs()).sum::<i64>());
    named.chain(random).collect()
}
