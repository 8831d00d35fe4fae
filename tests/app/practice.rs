//! "Another one": seeded questions after a prediction.

use std::collections::BTreeSet;

use egui::Key;
use hitlab::internal::{COURSE, Questions, Task, catalogue};

use crate::screen::{LAPTOP, SMALL_LAPTOP, Screen};
use crate::walk::faults_on;

#[test]
fn the_questions_of_every_prediction_vary_and_repeat_by_seed() {
    for entry in COURSE {
        let lesson = entry.lesson();
        for step in
            lesson.steps.iter().filter(|step| matches!(step.task, Some(Task::Prediction(_))))
        {
            let practice = step.practice.as_ref().unwrap();
            let ask = |seed| practice.question(&lesson, seed).unwrap();
            let questions: Vec<_> = (1..=16).map(ask).collect();
            let scenes: BTreeSet<_> = questions.iter().map(|it| it.setup.to_string()).collect();
            let places: BTreeSet<_> = questions.iter().map(|it| it.right).collect();
            assert!(scenes.len() >= 4 && places.len() >= 2, "{}", entry.slug());
            assert_eq!(ask(3).setup, questions[2].setup);
        }
    }
}

#[test]
fn every_lesson_asks_with_the_answer_hidden_and_then_shows_the_working() {
    let mut faults = Vec::new();
    for entry in COURSE {
        let lesson = entry.lesson();
        for step in &lesson.steps {
            let (Some(practice), Some(Task::Prediction(choices))) = (&step.practice, &step.task)
            else {
                continue;
            };
            let mut screen = Screen::sized(&format!("{}/{}", entry.slug(), step.id), SMALL_LAPTOP);
            screen.click_first(&choices[0].label);
            let mut questions = Questions::default();
            for seed in 1..=3 {
                screen.click_first("Another one");
                assert!(["Hidden", ""].contains(&screen.verdict().as_str()), "{}", entry.slug());
                assert!(!screen.says("hidden with the answer.)"), "{}", entry.slug());
                let question = questions.next(practice, &lesson).unwrap();
                let is_right = seed != 2;
                let choice = (question.right + usize::from(!is_right)) % question.choices.len();
                screen.click_first(&question.choices[choice]);
                screen.assert_says(if is_right { "Right" } else { "Not quite" });
                // The stage has run the same scene as the question.
                let answer = &question.facts.get(&practice.answer).unwrap().value;
                assert_eq!(screen.fact(&practice.answer), answer.to_string());
                let found = faults_on(&screen, &["text", "code", "pane"]);
                faults
                    .extend(found.iter().map(|fault| format!("{}, {seed}: {fault}", entry.slug())));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_right_choice_for_two_circles_is_what_their_numbers_give() {
    let lesson = catalogue().built_in("circles").unwrap();
    let practice = lesson.steps.iter().find_map(|step| step.practice.as_ref()).unwrap();
    for question in (1..=50).map(|seed| practice.question(&lesson, seed).unwrap()) {
        let [dx, dy, a_radius, b_radius] = ["dx", "dy", "a_radius", "b_radius"]
            .map(|name| question.facts.get(name).unwrap().value.number().unwrap());
        let is_hit = dx * dx + dy * dy <= (a_radius + b_radius).powi(2);
        assert_eq!(question.choices[question.right], if is_hit { "Hit" } else { "Miss" });
    }
}

#[test]
fn practice_leaves_the_learners_own_scene_alone() {
    let mut screen = Screen::sized("circles/predict-close-call", LAPTOP);
    screen.click("They miss");
    screen.drag_handle("b position", screen.handle("a position"));
    let own = screen.saved_scene();

    screen.click_first("Another one");
    screen.click("Hit");
    assert_eq!(screen.saved_scene(), own, "a link would show the question under other words");
    screen.press(Key::ArrowLeft);
    screen.click_first("Back to the lesson");
    assert_eq!(screen.saved_scene(), own);
    assert_eq!(screen.fact("dx"), "0");
}

#[test]
fn practice_that_cannot_work_is_refused_with_the_cause() {
    let guide = include_str!("../../docs/lesson-format.md");
    let text = guide.split("```markdown\n").nth(1).unwrap().split("```").next().unwrap();
    for (right, wrong, cause) in [
        ("answer = \"verdict\"", "answer = \"verdikt\"", "unknown fact `verdikt`"),
        ("\"b.0\"", "\"c.0\"", "the scene has no such key"),
        ("from = 220", "from = 900", "the number of values is 0"),
        ("answer = ", "print_figure = false\nanswer = ", "takes a word in"),
        ("### Working", "", "one `### Working`"),
        ("panel = ", "builds_on = [\"circels\"]\npanel = ", "unknown lesson `circels`"),
        ("(?hitbox)", "(?hitbax)", "unknown term `hitbax`"),
    ] {
        let error = catalogue().own(&text.replace(right, wrong)).unwrap_err();
        assert!(error.cause.contains(cause), "{wrong}: {error}");
    }
    let lesson = catalogue().own(&text.replace("answer = ", "traps = 'dx > 500'\nanswer = "));
    let cause = lesson.unwrap().check_practice().unwrap_err();
    assert!(cause.contains("hardly any practice scene has the trap `dx > 500`"), "{cause}");
}

#[test]
fn no_question_comes_twice_in_a_row() {
    for slug in ["frame-rate", "clocks", "point-rect"] {
        let lesson = catalogue().built_in(slug).unwrap();
        let practice = lesson.steps.iter().find_map(|step| step.practice.as_ref()).unwrap();
        let mut questions = Questions::default();
        let scenes: Vec<_> =
            (0..12).map(|_| questions.next(practice, &lesson).unwrap().setup).collect();
        assert!(scenes.windows(2).all(|pair| pair[0] != pair[1]), "{slug}");
    }
}

#[test]
fn the_quadtree_question_shows_the_player_that_it_asks_about() {
    let mut screen = Screen::sized("trees", crate::screen::LAPTOP);
    let lesson = screen.0.state().current().lesson().clone();
    let step = lesson.steps.iter().find(|step| step.practice.is_some()).unwrap();
    screen.follow(&format!("trees/{}", step.id));
    let Some(hitlab::internal::Task::Prediction(choices)) = &step.task else { panic!() };
    screen.click(&choices[0].label);
    screen.click("Another one");
    assert!(screen.has_button("Handle: player position"));
}

#[test]
fn the_first_questions_and_every_worksheet_have_the_traps_and_answers_in_several_places() {
    let mut traps = 0;
    for entry in COURSE {
        let lesson = entry.lesson();
        for practice in lesson.steps.iter().filter_map(|step| step.practice.as_ref()) {
            let mut questions = Questions::default();
            for trap in 0..practice.trap_count() {
                traps += 1;
                let question = questions.next(practice, &lesson).unwrap();
                assert!(practice.has_trap(trap, &question.facts), "{}", entry.slug());
                for seed in 1..=4 {
                    let sheet = Questions::seeded(seed).fresh(practice, &lesson, 2);
                    let place = format!("{}, {seed}", entry.slug());
                    assert!(sheet.iter().any(|it| practice.has_trap(trap, &it.facts)), "{place}");
                    assert!(sheet.iter().any(|it| it.right != sheet[0].right), "{place}");
                }
            }
        }
    }
    assert_eq!(traps, 20);
}

#[test]
fn the_trap_of_tiles_offers_what_cutting_off_the_fraction_gives() {
    let lesson = catalogue().built_in("tiles").unwrap();
    let practice = lesson.steps.iter().find_map(|step| step.practice.as_ref()).unwrap();
    for question in (1..=20).map(|seed| practice.trap_question(&lesson, 0, seed).unwrap()) {
        let across = question.facts.get("across").unwrap().value.number().unwrap();
        assert!(question.choices.contains(&(across as i32).to_string()), "{:?}", question.choices);
        assert_eq!(question.choices[question.right], across.floor().to_string());
    }
}
