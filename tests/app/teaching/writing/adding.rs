//! Adding steps to a draft.

use hitlab::internal::{COURSE, Lesson, SavedScene, registry, writing};

use super::{EDITOR, choose, draft, editing};
use crate::screen::{LAPTOP, Screen};
use crate::teaching::{LESSON, read};

#[test]
fn every_stage_of_the_course_and_every_example_makes_a_sound_step() {
    for entry in COURSE {
        let built_in = entry.lesson();
        for (index, step) in built_in.steps.iter().enumerate().skip(1) {
            let stage = SavedScene::untouched(&built_in, index);
            let lesson =
                read(&writing::with_step("", &writing::step_with_stage(step, stage.clone())));
            assert_eq!(lesson.steps[0].layers, step.layers);
            let made = registry::open(lesson, &Default::default()).saved_scene();
            assert_eq!(
                (made.scene, made.bug),
                (stage.scene, stage.bug),
                "{}/{}",
                entry.slug(),
                step.id
            );
        }
    }
    let twice = writing::EXAMPLES.iter().chain(&writing::EXAMPLES);
    let lesson =
        read(&twice.fold(String::new(), |draft, (_, step)| writing::with_step(&draft, step)));
    assert_eq!((lesson.steps.len(), lesson.warnings), (8, vec![]));
}

#[test]
fn a_setting_can_be_added_at_the_end_of_a_stages_comment() {
    let circles = hitlab::internal::catalogue().built_in("circles").unwrap();
    let index = circles.position_of("add-radii").unwrap();
    let step =
        writing::step_with_stage(&circles.steps[index], SavedScene::untouched(&circles, index));
    let lesson = read(&writing::with_step("", &step.replace("-->", "bug = \"unsquared\"\n-->")));
    assert_eq!(lesson.steps[0].bug, Some("unsquared"));
}

#[test]
fn a_new_step_goes_after_the_one_that_the_cursor_is_in() {
    let mut screen = Screen::sized("week-1", LAPTOP);
    choose(&mut screen, "Edit this lesson");
    screen.click("The step after");
    let before = read(&draft(&screen));
    screen.click("Add a step");
    screen.assert_says(&format!("It goes after “{}”", before.steps[1].group.as_ref().unwrap()));
    screen.click("An open question");
    screen.assert_says("No mistakes");
    screen.assert_says("smaller than the picture?");
    let after = read(&draft(&screen));
    let new = after.position_of("in-your-own-words").unwrap();
    assert_eq!(after.steps[new - 1].group, before.steps[1].group);
    assert_eq!(after.steps[new + 1].id, before.steps[new].id);
}

#[test]
fn a_new_step_can_go_first_but_not_above_the_introduction() {
    let steps = "## One\n<!-- use = 'circles/point' -->\n## Two\n<!-- panel = 'circles' -->\n";
    for (top, place) in [("# T\n", 0), ("# T\nHello.\n", 1)] {
        let mut screen = editing(&format!("{top}{steps}"), LAPTOP);
        screen.click("The step after");
        screen.click("Add a step");
        screen.click("Put it first");
        screen.click("Words alone");
        screen.assert_says("No mistakes");
        assert_eq!(read(&draft(&screen)).position_of("before-you-start"), Some(place));
    }
}

#[test]
fn a_stage_that_is_added_names_the_steps_that_now_start_with_it() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# T\n## One\n<!-- panel = 'circles' -->");
    screen.click("Back to the lessons");
    choose(&mut screen, "Add this stage to my draft");
    screen.assert_says("have changed with it: “One”.");
}

#[test]
fn a_new_step_leaves_the_stage_of_every_other_step_as_it_was() {
    let shared = "# T\nFirst.\n## One\n<!--\npanel = 'circles'\nscene = { a = [0, 0, 9], b = [5, 0, 9] }\n-->\n\
        ## Two\nThe reach is {reach}.\n## Three\n<!-- bug = 'unsquared' -->";
    let stages = |lesson: &Lesson| -> Vec<_> {
        let with_stage = (0..lesson.steps.len()).filter(|&index| lesson.steps[index].has_stage());
        with_stage.map(|index| SavedScene::untouched(lesson, index)).collect()
    };
    for draft in [shared, LESSON, COURSE[2].text] {
        let before = read(draft);
        let words = writing::EXAMPLES[0].1;
        let after_each = (0..before.steps.len())
            .map(|index| writing::with_step_after(draft, &before, index, words));
        for placed in after_each.chain([writing::with_step_first(draft, &before, words)]) {
            let after = read(&placed.draft);
            assert_eq!(stages(&after), stages(&before), "{}", placed.draft);
            let new = &after.steps[after.position_of("before-you-start").unwrap()];
            assert_eq!(new.line, placed.line);
            let moved_down = read(&placed.draft.replacen("\n## ", "\n\n\n## ", 1));
            assert_eq!(stages(&moved_down), stages(&before), "{}", placed.draft);
        }
    }
}
