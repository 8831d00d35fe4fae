//! What a teacher's file is read as.

use hitlab::internal::{ScriptLanguage, WEEKS, catalogue, summary};

use super::{LESSON, file, read};
use crate::command_line::hitlab;

#[test]
fn a_natural_first_draft_is_read_with_a_panel_for_each_step() {
    let lesson = read(LESSON);
    let steps: Vec<_> =
        lesson.steps.iter().map(|step| (step.id.as_str(), step.topic.slug())).collect();
    assert_eq!(
        steps,
        [
            ("ball-and-bat", "none"),
            ("the-ball", "circles"),
            ("the-bat", "rect-rect"),
            ("circles-predict-close-call", "circles"),
            ("write-circle-circle", "workshop"),
            ("which-is-quicker", "none"),
            ("why", "none"),
            ("is-the-ball-over-the-bat", "none"),
        ]
    );
    assert_eq!(lesson.warnings, []);
    let read = summary(&lesson);
    for words in [
        "[the manual](https://www.pygame.org/docs/)",
        "If a<b and c>d, the set {1, 2} is only words.",
        "| Circle | x, y and `radius` |",
        "1. Drag [box a](#a).\n  - First to the left.\n2. It is",
        "> Boxes are quick.",
        "circle(80, 10, 5), rect(20, 40, 80, 50) gives true",
    ] {
        assert!(read.contains(words), "`{words}` is not in {read}");
    }
    assert!(!read.contains("Friday"));
}

#[test]
fn the_menu_knows_the_same_steps_as_the_lesson() {
    for text in WEEKS.into_iter().chain([LESSON, "# All\n## Of it\n<!-- use = \"circles\" -->"]) {
        let listed = catalogue().overview(text).unwrap().names().into_iter().map(|step| step.id);
        assert_eq!(
            listed.collect::<Vec<_>>(),
            Vec::from_iter(read(text).steps.into_iter().map(|step| step.id))
        );
    }
}

#[test]
fn each_week_is_sound_and_asks_for_a_prediction_and_some_code() {
    for week in WEEKS.map(read) {
        assert_eq!(week.warnings, [], "{}", week.title);
        assert_eq!((week.check_claims(), week.check_practice()), (Ok(()), Ok(())));
        assert!(week.steps.iter().any(|step| step.practice.is_some()), "{}", week.title);
        assert!(week.steps.iter().any(|step| step.exercise.is_some()), "{}", week.title);
    }
}

#[test]
fn a_week_that_speaks_of_an_opening_game_has_shown_it() {
    for week in WEEKS.map(read) {
        for (index, step) in week.steps.iter().enumerate() {
            let recalls = step.prose.iter().any(|block| block.written().contains("opening game"));
            let mut openers = week.steps[..index].iter().filter(|earlier| earlier.is_opener);
            let was_shown = openers.any(|opener| opener.topic.slug() == step.topic.slug());
            assert!(was_shown || !recalls, "{}: {}", week.title, step.title);
        }
    }
}

#[test]
fn a_panel_alone_is_enough_for_a_figure() {
    let lesson = read(
        "# T\n## Look\n<!-- panel = \"tiles\" -->\n## Again\n## Think\n<!-- panel = \"none\" -->",
    );
    let built_in = catalogue().built_in("tiles").unwrap();
    assert_eq!(
        lesson.scenes[lesson.steps[0].scene].setup,
        built_in.scenes[built_in.steps[1].scene].setup
    );
    assert_eq!([lesson.steps[1].loaded_by, lesson.steps[2].loaded_by], [0, 2]);
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (right, wrong, line_starts, cause) in [
        ("circles/predict-close-call", "circles/nope", "<!-- use", "unknown step `nope`"),
        ("circles/predict-close-call", "circles/3", "<!-- use", "name the step by its id"),
        (
            "circles/predict-close-call",
            "write-circle-circle",
            "## From the",
            "in this lesson twice",
        ),
        ("\"is_over\"", "\"is over\"", "<!-- function", "cannot be a name in code"),
        ("\"is_over\"", "\"lambda\"", "<!-- function", "a word of Python"),
        ("| Case | ball | bat |", "| Case | ball | ball |", "| Case |", "two columns are called"),
        ("circle(10, 10, 5)", "ten", "| To the left", "`ten` is no value"),
        ("circle(10, 10, 5)", "(10, 10)", "| To the left", "`ball` is another kind"),
        (
            "circle(10, 10, 5)",
            "circle(50, 10, 5)",
            "| To the left",
            "the same arguments, but another answer",
        ),
        ("| false |", "| |", "| To the left", "a cell is empty"),
        ("| false |", "| 3 |", "| To the left", "the answer is another kind"),
        (
            "rect(20, 40, 80, 50) | yes",
            "rect(20, 40, 60, 10) | yes",
            "| Just on",
            "not a width and a height",
        ),
        ("<!-- function = \"is_over\" -->", "", "### Cases", "names its function"),
        ("Which test takes", "[Which](#a) test takes", "[Which]", "no figure to point at"),
        ("b = [300, 60, 20]", "b = [300, 60]", "scene = {", "expected 3 numbers"),
        (
            "A near miss then",
            "### Model answer\nA near miss then",
            "### Model",
            "a `##` heading of its own",
        ),
        (
            "<!-- function = \"is_over\" -->",
            "<!-- function: is_over -->",
            "<!-- function",
            "has an `=` and quotes",
        ),
        (
            "\"write-circle-circle\"",
            "\"circle_circle\"",
            "<!-- use",
            "is called `write-circle-circle`",
        ),
        (
            "| Case | ball | bat | answer |",
            "| Case | answer | ball | bat |",
            "| Case |",
            "has to be the last",
        ),
        ("# Ball and bat", "---\ntitle: Ball\n---", "---", "two lines of `+++`"),
    ] {
        let text = LESSON.replacen(right, wrong, 1);
        let error = catalogue().own(&text).unwrap_err();
        let line = text.lines().nth(error.line - 1).unwrap();
        assert!(
            line.starts_with(line_starts) && error.cause.contains(cause),
            "{wrong}: {error} at `{line}`"
        );
    }
}

#[test]
fn a_column_of_numbers_is_all_whole_or_all_decimal() {
    let text = "# T\n## Half\n<!-- function = \"part\" -->\n### Cases\n|n|by|answer|\n|-|-|-|\n|7|2|3.5|\n|−3|0.5|–6|";
    let lesson = read(text);
    let exercise = lesson.steps[0].exercise.as_ref().unwrap();
    assert_eq!(
        exercise.about(ScriptLanguage::Rhai),
        "`n` is a whole number. `by` is a number. Return a number."
    );
    assert!(summary(&lesson).contains("-3, 0.5 gives -6"));
}

#[test]
fn what_may_not_be_meant_gets_a_warning_with_its_line_and_is_read_all_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for (line, warning) in [
        ("مرحبا means hello.", "lack the letter U+0645"),
        ("<!– bug = \"unsquared\" –>", "joined its hyphens into a dash"),
        ("### Answer: A circle", "this is a plain heading"),
        ("- [x] A circle", "a ticked box is shown as text"),
        ("![A bat](https://example.org/bat.png)", "fetches nothing"),
    ] {
        let path = file(folder.path(), "t.md", &format!("# T\n\n## One\n\n{line}\n"));
        let ran = hitlab(&["validate", path.to_str().unwrap()], "");
        assert_eq!(ran.status, Some(0));
        assert!(ran.err.contains("t.md:5: warning: ") && ran.err.contains(warning), "{}", ran.err);
    }
}

#[test]
fn the_guides_short_lesson_is_sound() {
    let guide = include_str!("../../../docs/lesson-format.md");
    let lesson = read(guide.split_once("````md\n").unwrap().1.split_once("````").unwrap().0);
    assert_eq!((lesson.steps.len(), lesson.warnings), (7, vec![]));
}

#[test]
fn a_backslash_keeps_a_brace_as_text_and_a_blank_title_is_pointed_out() {
    let lesson = read(
        "+++\ntitle = \" \"\npanel = \"circles\"\n+++\n## A\n\\{reach\\} is {reach}, and \\{nothing",
    );
    assert_eq!(lesson.steps[0].prose[0].written(), "{reach} is , and {nothing");
    assert_eq!(lesson.warnings[0].to_string(), "line 2: the title is blank");
}
