//! Work is kept under ids, and what version 1 kept under titles and numbers reaches the same steps.

use std::fs;

use egui::Key;
use hitlab::internal::{
    COURSE, Catalogue, Lesson, ProgressFile, State, StepAddress, Target, Task, Visit, catalogue,
    link, registry,
};
use toml::Table;

use crate::command_line::hitlab;
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};
use crate::sharing::scene_of;

const STATE: &str = include_str!("../stored/1/state.toml");
const PROGRESS: &str = include_str!("../stored/1/progress.toml");
const LINKS: &str = include_str!("../stored/1/links.txt");
const SCENE: &str = include_str!("../stored/1/scene.toml");
const PADDLES: &str = include_str!("../stored/1/lesson.md");
const STEPS_THEN: &str = include_str!("../../src/course/version_1.toml");

/// The course as a later release might have it: each step and choice has other words, and a new
/// step stands before each old one.
fn rewritten_course() -> Catalogue {
    let rewritten = |text: &str, first_scene: &str| {
        let mut sections = text.split("\n## ");
        // The opener has to stay first.
        let mut new = sections.by_ref().take(2).collect::<Vec<_>>().join("\n## ");
        for (number, section) in sections.enumerate() {
            new += &format!("\n## Inserted {number}\n<!-- scene = {first_scene:?} -->\n\nNew.\n");
            let (title, rest) = section.split_once('\n').unwrap();
            let rest =
                rest.replace("### Right: ", "### Right: ¡").replace("### Wrong: ", "### Wrong: ¡");
            new += &format!("\n## Once {title}\n{rest}");
        }
        &*new.leak()
    };
    let entries = COURSE
        .iter()
        .map(|entry| (entry.topic, rewritten(entry.text, &entry.lesson().scenes[0].name)));
    Catalogue(entries.collect())
}

/// The id of the step that had this number in version 1.
fn id_then(lesson: &str, number: i64) -> String {
    let steps: Table = STEPS_THEN.parse().unwrap();
    steps[lesson][number as usize - 1]["id"].as_str().unwrap().to_owned()
}

#[test]
fn the_table_of_version_1_has_the_titles_and_bugs_that_version_1_stored() {
    let steps: Table = STEPS_THEN.parse().unwrap();
    let state: Table = STATE.parse().unwrap();
    for (lesson, progress) in state["progress"].as_table().unwrap() {
        let steps = steps[lesson].as_array().unwrap();
        let mut titles: Vec<_> = steps.iter().map(|step| step["title"].clone()).collect();
        titles.sort_by_key(|title| title.as_str().map(str::to_owned));
        assert_eq!(&titles, progress["finished"].as_array().unwrap());
        let saved = &state["lessons"][lesson]["stages"][0];
        let step = &steps[saved["step"].as_integer().unwrap() as usize - 1];
        assert_eq!(step.get("bug"), saved.get("bug"), "{lesson}");
    }
}

#[test]
fn every_step_and_choice_of_version_1_is_still_there() {
    for (id, steps) in STEPS_THEN.parse::<Table>().unwrap() {
        let lesson = catalogue().built_in(&id).unwrap();
        for then in steps.as_array().unwrap() {
            let step = &lesson.steps[lesson.position_of(then["id"].as_str().unwrap()).unwrap()];
            assert_eq!(step.bug, then.get("bug").and_then(|bug| bug.as_str()), "{id}/{}", step.id);
            let Some(choices_then) = then.get("choices") else { continue };
            let Some(Task::Prediction(choices)) = &step.task else { panic!("{id}/{}", step.id) };
            for choice in choices_then.as_table().unwrap().values() {
                assert!(
                    choices.iter().any(|now| choice.as_str() == Some(&now.id)),
                    "{id}: {choice}"
                );
            }
        }
    }
}

#[test]
fn a_built_in_lesson_writes_out_every_id() {
    for entry in COURSE {
        let lesson = entry.lesson();
        let choices = lesson.steps.iter().map(|step| match &step.task {
            Some(Task::Prediction(choices)) => choices.len(),
            _ => 0,
        });
        let wanted = lesson.steps.len() + choices.sum::<usize>();
        assert_eq!(entry.text.matches("id = \"").count(), wanted, "{}", entry.slug());
    }
}

#[test]
fn a_version_1_state_opens_the_same_steps_in_a_rewritten_course() {
    let course = rewritten_course();
    let stored: Table = STATE.parse().unwrap();
    let state = State::read(STATE.as_bytes(), &course).unwrap().state;
    for (id, saved) in state.lessons.iter().filter(|(_, saved)| saved.text.is_none()) {
        let then = &stored["lessons"][id];
        let opened = registry::open(course.built_in(id).unwrap(), saved);
        let shown = opened.saved_scene();
        assert_eq!(shown.step, id_then(id, then["step"].as_integer().unwrap()));
        assert_eq!(shown.bug.as_deref(), then["stages"][0].get("bug").and_then(|bug| bug.as_str()));

        let steps = opened.lesson().steps.iter();
        let old_steps = steps.filter(|step| !step.title.starts_with("Inserted"));
        let finished = &state.progress[id].finished;
        assert!(finished.iter().all(|step| opened.lesson().position_of(step).is_some()), "{id}");
        assert!(finished.len() <= old_steps.count(), "{id}");
        assert_eq!(finished.len(), stored["progress"][id]["finished"].as_array().unwrap().len());
    }
    assert_eq!(ProgressFile::read(PROGRESS, &catalogue()).unwrap().progress(), state.progress);
}

#[test]
fn version_1_links_scenes_and_numbers_open_the_same_steps_in_a_rewritten_course() {
    let course = rewritten_course();
    let stored: Table = STATE.parse().unwrap();
    let links = LINKS.lines().map(|line| match link::read(line, &course) {
        Ok(Target::Visit(visit)) => *visit,
        other => panic!("{other:?}"),
    });
    for visit in links.chain([Visit::of_scene(SCENE, &course).unwrap()]) {
        let id = visit.lesson.id();
        let number = stored["lessons"][&id]["step"].as_integer().unwrap();
        assert_eq!(scene_of(visit).step, id_then(&id, number));
    }

    let circles: Lesson = course.built_in("circles").unwrap();
    let third = &circles.steps[circles.find_step(&StepAddress::read("3")).unwrap()];
    assert_eq!(third.id, "no-square-root");
    let unnumbered = |version, bug| {
        let text = format!(
            "version = {version}\nlesson = 'circles'\n{bug}\n[scene]\na = [0, 0, 1]\nb = [1, 1, 1]"
        );
        scene_of(Visit::of_scene(&text, &course).unwrap()).step
    };
    assert_eq!(unnumbered(1, ""), "point");
    assert_eq!(unnumbered(1, "bug = 'overflow'"), "overflow");
    assert_eq!(unnumbered(2, ""), "inserted-0");
}

#[test]
fn answers_of_version_1_are_still_chosen_in_built_in_lessons_and_a_teachers_own() {
    let home = tempfile::tempdir().unwrap();
    let answers = "
        [progress.circles.answers]
        'A close call' = 'They just touch'
        [progress.own-paddles]
        finished = ['Which way?', 'A step that was removed']
        answers = { 'Which way?' = 'Right' }";
    fs::write(home.path().join("state.toml"), format!("{STATE}{answers}")).unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.assert_says("That is where the ball was going.");
    screen.follow("circles/7");
    screen.assert_says("For that, the two squares would have to be equal.");

    let saved: Table = fs::read_to_string(home.path().join("state.toml")).unwrap().parse().unwrap();
    assert_eq!(saved["version"].as_integer(), Some(2));
    let finished = saved["progress"]["own-paddles"]["finished"].to_string();
    assert_eq!(finished, r#"["A step that was removed", "which-way"]"#);
}

#[test]
fn imported_progress_of_version_1_waits_for_a_teachers_lesson() {
    let folder = Folder::new();
    let progress = "version = 1\n[progress.own-paddles.answers]\n'Which way?' = 'Left'";
    let mut screen = Screen::sized("circles/1", LAPTOP);
    screen.drop_file(&folder.file("done.toml", progress.as_bytes()));
    screen.wait_for("are added to yours");
    screen.click("Import");
    screen.drop_file(&folder.file("paddles.md", PADDLES.as_bytes()));
    screen.wait_for("The return");
    screen.press(Key::PageDown);
    screen.assert_says("Out of the paddle.");
}

#[test]
fn a_teacher_can_add_ids_and_then_retitle_and_insert_without_losing_an_answer() {
    let folder = Folder::new();
    let mut screen = Screen::sized("circles/1", LAPTOP);
    screen.drop_file(&folder.file("paddles.md", PADDLES.as_bytes()));
    screen.wait_for("The return");
    screen.press(Key::PageDown);
    screen.click("Left");
    assert_eq!(screen.address(), "own-paddles/which-way");

    let with_ids = include_str!("../stored/2/lesson.md").replace("Out of the paddle", "With ids");
    folder.file("paddles.md", with_ids.as_bytes());
    screen.wait_for("With ids");
    let reworded = with_ids
        .replace("## Which way?", "## A new step\n\nRead on.\n\n## Where to?")
        .replace("Right: Left", "Right: To the left");
    folder.file("paddles.md", reworded.as_bytes());
    screen.wait_for("Where to?");
    screen.assert_says("With ids");
    assert_eq!(
        (screen.address().as_str(), screen.place().as_str()),
        ("own-paddles/way", "own-paddles/3")
    );
}

/// A step for each heading, with its settings, and the ids that they get.
fn ids_of_steps(steps: &[(&str, &str)]) -> Vec<String> {
    let mut text = "+++\ntitle = 'T'\npanel = 'start'\nscenes.one.point = [1, 1]\n+++\n".to_owned();
    for (title, settings) in steps {
        text += &format!("## {title}\n<!--\nscene = 'one'\n{settings}\n-->\n");
    }
    catalogue().own(&text).unwrap().steps.into_iter().map(|step| step.id).collect()
}

#[test]
fn steps_with_no_id_get_one_that_is_their_own() {
    let titles = ["Über uns!", "Über uns!", "1984", "?", "İstanbul", "Is a < b?", "Taken"];
    let mut steps = titles.map(|title| (title, "")).to_vec();
    steps.push(("Last", "id = 'taken'"));
    assert_eq!(
        ids_of_steps(&steps),
        [
            "über-uns",
            "über-uns-2",
            "the-1984",
            "the",
            "istanbul",
            "is-a-b-ea5a",
            "taken-2",
            "taken"
        ]
    );
}

#[test]
fn an_id_that_is_made_does_not_depend_on_the_order_and_can_be_written_out() {
    let long = "A very long title that goes on and on for ever, number";
    let long_titles = [1, 2].map(|number| format!("{long} {number}"));
    let mut titles = vec!["Is a < b?", "Is a > b?", "1", "-1", "Stop!", "Stop?", "İstanbul"];
    titles.extend(long_titles.iter().map(String::as_str));
    let mut steps: Vec<_> = titles.iter().map(|&title| (title, "")).collect();
    let ids = ids_of_steps(&steps);
    steps.reverse();
    assert!(ids_of_steps(&steps).iter().rev().eq(&ids));

    for id in ids.into_iter().chain(ids_of_steps(&[(long, ""), (long, "")])) {
        assert_eq!(ids_of_steps(&[("Reworded", &format!("id = '{id}'"))]), [id]);
    }
}

#[test]
fn validate_prints_the_ids_of_steps_and_choices() {
    let folder = Folder::new();
    let file = folder.file("paddles.md", PADDLES.as_bytes());
    let read: Table = hitlab(&["validate", file.to_str().unwrap()], "").out.parse().unwrap();
    assert_eq!(read["steps"][1]["id"].as_str(), Some("which-way"));
    assert_eq!(read["steps"][1]["choice_ids"]["Left"].as_str(), Some("left"));
}

#[test]
fn a_bad_id_is_refused_with_its_line() {
    let text = include_str!("../stored/2/lesson.md");
    for (right, wrong, line, cause) in [
        ("\"way\"", "\"Which Way\"", 24, "as in `which-way`"),
        ("\"way\"", "\"2\"", 24, "not digits alone"),
        ("\"way\"", "2", 24, "expected text in"),
        ("\"out\"", "\"a/b\"", 32, "cannot be an id"),
        ("try = [\"coming\"]", "id = \"way\"", 24, "another step has the id `way`"),
    ] {
        let error = catalogue().own(&text.replace(right, wrong)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn a_scene_saved_on_a_step_of_a_later_hitlab_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let later = "version = 2\nlesson = 'circles'\n[lessons.circles]\nstep = 'later'\n\
                 stages = [{ step = 'later', scene = { a = [1, 2, 3], b = [4, 5, 6] } }]";
    fs::write(home.path().join("state.toml"), later).unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.press(Key::PageDown);
    screen.press(Key::ArrowRight);
    assert_eq!(screen.address(), "circles/point");
    let state = State::read(&fs::read(home.path().join("state.toml")).unwrap(), &catalogue())
        .unwrap()
        .state;
    let steps: Vec<&str> =
        state.lessons["circles"].scenes.iter().map(|scene| scene.step.as_str()).collect();
    assert_eq!(steps, ["point", "later"]);
}

#[test]
fn lessons_lists_every_step_by_an_address_that_opens_it() {
    let listed = hitlab(&["lessons", "--steps"], "").out;
    let mut lines = listed.lines();
    let mut screen = Screen::sized("start/1", LAPTOP);
    for entry in COURSE {
        for (index, step) in entry.overview().names().iter().enumerate() {
            let (address, title) = lines.next().unwrap().split_once(' ').unwrap();
            assert_eq!(title.trim(), step.title);
            screen.0.state_mut().follow(address);
            assert_eq!(
                (screen.address().as_str(), screen.0.state().current().step()),
                (address, index)
            );
        }
    }
    assert_eq!(lines.next(), None);
    screen.follow("circles/overflw");
    screen.assert_says(
        "unknown step `overflw`; did you mean `overflow`? It must be one of: opener, point,",
    );
}
