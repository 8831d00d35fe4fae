//! Calls of the shown functions, with what the Rust does: from every lesson's scenes, and at random.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use hitlab::internal::{COURSE, KeptCall, Language, calls_during, record};

use super::values::{Expected, Node};
use crate::calls::{Arguments, all_shown};
use crate::effort::scaled;
use crate::samples::Sampler;
use crate::screen::{LAPTOP, Screen};

const SEEDS: u32 = 400;
/// Bytes of input for one function, from scenes and again from chance. A maze is 100 KB.
const BUDGET: u32 = 62_500;

pub struct Case {
    pub function: &'static str,
    /// The arguments, as a driver reads them.
    pub input: String,
    pub is_from_failing_scene: bool,
    /// The result, and then each argument as the call left it.
    expected: Vec<Expected>,
}

impl Case {
    pub fn gives_nan(&self) -> bool {
        self.expected.iter().any(|own| matches!(own, Expected::Float(number) if number.is_nan()))
    }

    pub fn disagreement(&self, printed: &str, language: Language) -> Option<String> {
        let mut words: Vec<&str> = printed.split_whitespace().collect();
        // GDScript cannot raise an error. It reports one, and returns null.
        if language == Language::GdScript
            && self.expected[0].is_met_by("failed")
            && words[0] == "none"
        {
            words[0] = "failed";
        }
        let is_met = |(expected, word): (&Expected, &&str)| expected.is_met_by(word);
        let agrees =
            words.len() == self.expected.len() && self.expected.iter().zip(&words).all(is_met);
        let short = |text: &str| text.chars().take(300).collect::<String>();
        let expected = format!("{:?}", self.expected);
        (!agrees).then(|| {
            format!(
                "{} ({})\n  gave {}\n  not {}",
                self.function,
                short(&self.input),
                short(printed),
                short(&expected)
            )
        })
    }
}

pub fn all_cases() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let mut cases = Collection::default();
        cases.add_scenes();
        cases.spent.clear();
        (0..SEEDS).for_each(|seed| cases.add(random_calls(seed), false));
        cases.list
    });
    &CASES
}

#[derive(Default)]
struct Collection {
    list: Vec<Case>,
    seen: BTreeSet<(&'static str, String, bool)>,
    spent: BTreeMap<(&'static str, bool), usize>,
}

impl Collection {
    fn add_scenes(&mut self) {
        let mut screen = Screen::sized("start/1", LAPTOP);
        for entry in COURSE {
            let lesson = entry.lesson();
            for step in &lesson.steps {
                let address = format!("{}/{}", entry.slug(), step.id);
                self.watch(&mut screen, |screen| screen.follow(&address));
                for &preset in &step.presets {
                    self.watch(&mut screen, |screen| {
                        screen.use_control(&lesson.scenes[preset].label)
                    });
                }
            }
        }
    }

    /// Does something, and lets what it starts play for a while.
    fn watch(&mut self, screen: &mut Screen, act: impl FnOnce(&mut Screen)) {
        let mut calls = calls_during(|| act(screen));
        for _ in 0..30 {
            calls.extend(calls_during(|| {
                screen.0.step();
                screen.0.state().current().traces();
            }));
            if !screen.0.ctx.has_requested_repaint() {
                break;
            }
        }
        let wrong = screen.0.state().current().facts().get("wrong");
        let is_failing = wrong.is_some_and(|fact| fact.value.to_string() == "true");
        self.add(calls, is_failing);
    }

    fn add(&mut self, calls: Vec<KeptCall>, is_from_failing_scene: bool) {
        let budget = scaled(BUDGET) as usize;
        for kept in calls {
            let spent = self.spent.entry((kept.function, is_from_failing_scene)).or_default();
            let Some(case) =
                (*spent < budget).then(|| replayed(kept, is_from_failing_scene)).flatten()
            else {
                continue;
            };
            if self.seen.insert((case.function, case.input.clone(), is_from_failing_scene)) {
                *spent += case.input.len();
                self.list.push(case);
            }
        }
    }
}

/// Each public function is called once. Its helpers get only what it gives them.
fn random_calls(seed: u32) -> Vec<KeptCall> {
    let mut calls = Vec::new();
    for shown in all_shown().iter().filter(|shown| shown.is_public) {
        let is_wide = seed.is_multiple_of(3) && shown.function.file.starts_with("collide/");
        let mut arguments = Arguments::Sampled(Sampler::new(seed, if is_wide { 1000 } else { 5 }));
        let run = AssertUnwindSafe(|| record(|| shown.twin(&mut arguments)));
        calls.extend(calls_during(|| drop(catch_unwind(run))));
    }
    calls
}

/// Makes the call again in Rust.
fn replayed(kept: KeptCall, is_from_failing_scene: bool) -> Option<Case> {
    let shown = all_shown().iter().find(|shown| shown.function.name == kept.function).unwrap();
    let mut arguments = Arguments::Kept { values: kept.arguments.into_iter(), written: Vec::new() };
    let after = shown.original(&mut arguments)?.iter().map(Node::of).collect();
    let Arguments::Kept { written, .. } = arguments else { unreachable!() };
    let before: Vec<Node> = written.iter().map(|text| Node::of(&format_args!("{text}"))).collect();
    Some(case(kept.function, shown.ways, &before, after, is_from_failing_scene))
}

/// `after` holds the result, and then each argument.
fn case(
    function: &'static str,
    ways: &[&str],
    before: &[Node],
    mut after: Vec<Node>,
    is_from_failing_scene: bool,
) -> Case {
    if after[0] == Node::new("list", vec![]) && !returns_a_list(function) {
        after[0] = Node::new("None", vec![]);
    }
    let mut arguments = Vec::new();
    for (index, (&way, argument)) in ways.iter().zip(before).enumerate() {
        arguments.push(match way {
            "listener" => Node::new(way, vec![]),
            "supplier" => Node::new(way, vec![argument.construction()]),
            _ => argument.construction(),
        });
        match way {
            "supplier" => after[index + 1] = Node::new("list", vec![]),
            // Other languages return the new value of a number, and leave the old one alone.
            "mutable" if argument.is_a_number() => {
                after[0] = std::mem::replace(&mut after[index + 1], argument.clone())
            }
            _ => {}
        }
    }
    let mut input = String::new();
    Node::new(function, arguments).write_to(&mut input);
    let mut expected = Vec::new();
    after.iter().for_each(|value| value.expect_in(&mut expected));

    Case { function, input, is_from_failing_scene, expected }
}

/// `()` and an empty list are read alike.
fn returns_a_list(function: &str) -> bool {
    hitlab::internal::code_text(function, Language::Rust).source.contains("-> Vec<")
}
