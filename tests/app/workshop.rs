//! Writing a function in the app.

use egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;
use hitlab::internal::ScriptLanguage::{JavaScript, Python, Rhai};
use hitlab::internal::{EXERCISES, ProgressFile, ScriptLanguage, State, find_exercise};
use tempfile::tempdir;

use crate::exercises::languages_here;
use crate::pngs::Folder;
use crate::screen::{LAPTOP, PHONE, Screen};
use crate::sharing::share;
use crate::walk::layout_faults;

fn in_rhai(link: &str) -> Screen {
    Screen::sized(&format!("{link}?language=rust"), LAPTOP)
}

#[test]
fn less_than_is_shown_the_touching_case_and_the_mended_code_is_kept() {
    languages_here().into_iter().for_each(write_it_wrongly_and_then_rightly);
}

fn write_it_wrongly_and_then_rightly(language: ScriptLanguage) {
    let home = tempdir().unwrap();
    let solution = find_exercise("point-rect").unwrap().solution(language);
    let [yes, no] = [true, false].map(|holds| language.shown().truth(holds));
    let mut screen = Screen::at_home(home.path());
    screen.follow("point-rect/remember");
    screen.click("Write it →");
    screen.click(language.title());
    screen.write_code(&solution.replace("<=", "<"));
    screen.wait_for("Shaded: wrong if the point is there");
    screen.press_with(Modifiers::COMMAND, Key::Enter);
    screen.wait_for("classic bug: half-open edges");
    screen.assert_says("Case: Touching the right edge");
    screen.wait_for(&format!("Wrong! It should be {yes}"));
    assert_eq!(screen.verdict(), format!("Yours: {no}. Wrong! It should be {yes}"));
    screen.drag_handle("point position", screen.handle("rect position") + vec2(30.0, 0.0));
    screen.wait_for("Right, in this case");
    assert_eq!(screen.verdict(), format!("Yours: {yes}. Right, in this case"));

    screen.write_code(solution);
    screen.wait_for("No wrong answer in sight");
    screen.click("Check");
    screen.wait_for("All 212 cases pass!");
    screen.wait_until(|screen| !screen.0.ctx.has_requested_repaint());

    let screen = Screen::at_home(home.path());
    screen.assert_says("WRITE IT · DONE");
    screen.assert_says(solution);
}

#[test]
fn every_named_case_of_every_exercise_can_be_seen() {
    for exercise in &EXERCISES {
        let mut screen = in_rhai(&exercise.id());
        screen.write_code(exercise.solution(Rhai));
        for size in [LAPTOP, PHONE] {
            screen.0.set_size(size);
            for case in exercise.cases().iter().filter(|case| case.name.is_some()) {
                screen.follow(&format!("{}/{}", exercise.id(), case.written(",")));
                screen.assert_says(&format!("Case: {}", case.name.as_ref().unwrap()));
                assert!(screen.verdict().ends_with("Right, in this case"), "{case:?}");
                // A long script scrolls in the editor.
                let mut faults = layout_faults(&screen);
                let lines = (1..30).map(|number| number.to_string());
                let in_editor: Vec<String> = lines
                    .chain([exercise.solution(Rhai).to_owned()])
                    .map(|text| format!("`{text}` is clipped"))
                    .collect();
                faults.retain(|fault| !in_editor.contains(fault));
                assert_eq!(faults, [""; 0], "{exercise:?}, {case:?}");
            }
        }
    }
}

#[test]
fn an_endless_loop_gets_a_message_and_the_window_comes_to_rest() {
    let mut screen = in_rhai("write-circle-rect");
    screen.write_code("fn circle_rect(c, r) {\n    print(c.radius);\n    loop {}\n}");
    screen.click("Check");
    screen.wait_for("Line 3: It ran far too long");
    screen.assert_says("4.0");
    assert!(screen.verdict().starts_with("No answer") && !screen.0.ctx.has_requested_repaint());
}

#[test]
fn hints_come_one_at_a_time_and_the_solution_on_request() {
    let mut screen = Screen::sized("write-tile-at", LAPTOP);
    screen.click("Hint");
    assert!(screen.says("Hint 1 of 2") && !screen.says("Hint 2 of 2") && !screen.says("column = "));
    screen.click_first("Next hint");
    screen.assert_says("Hint 2 of 2");
    screen.click_first("Solution");
    screen.assert_says("column = math.floor(");
    screen.click("JavaScript");
    screen.assert_says("const column = Math.floor(");
}

#[test]
fn the_editor_indents_refuses_a_huge_paste_and_starts_over() {
    let mut screen = in_rhai("write-elapsed");
    screen.write_code("  if a {");
    screen.press(Key::Enter);
    screen.0.event(Event::Text("h".to_owned()));
    screen.0.event(Event::Paste(String::new()));
    screen.settle();
    screen.0.event(Event::Paste("x".repeat(30_000)));
    screen.settle();
    screen.assert_says("so it was left out");

    assert_eq!(
        screen.0.get_by_role(Role::MultilineTextInput).value().unwrap(),
        "  if a {\n      h"
    );
    screen.click("Start over");

    screen.assert_says("Your code goes here");
}

#[test]
fn a_case_can_be_shared_and_a_bad_one_is_refused() {
    let mut screen = Screen::sized("write-mask-row/1,32768,15", LAPTOP);
    Screen::sized(&share(&mut screen), LAPTOP).assert_says("Case: The last pixel");
    for (link, cause) in
        [("write-tile-at/1,2,0,4", "`w` is 0"), ("write-tile-at/1,2", "needs 4 numbers")]
    {
        screen.follow(link);
        screen.assert_says(cause);
    }
}

#[test]
fn the_editor_indents_a_block_and_lines_its_end_up_with_its_start() {
    let mut screen = in_rhai("write-elapsed");
    screen.write_code("fn f() {");
    for line in ["if a {", "1", "}", "2", "}"] {
        screen.press(Key::Enter);
        screen.0.event(Event::Text(line.to_owned()));
        screen.settle();
    }
    screen.assert_says("fn f() {\n    if a {\n        1\n    }\n    2\n}");
}

#[test]
fn the_window_goes_on_drawing_through_an_endless_loop_in_python() {
    let mut screen = Screen::sized("write-circle-rect", LAPTOP);
    screen
        .write_code("def circle_rect(c, r):\n    print('radius', c.radius)\n    while True: pass");
    screen.wait(0.5);
    assert!(screen.verdict().starts_with("Yours: …"));
    screen.wait_for("Line 3: It ran far too long");
    screen.assert_says("radius 4.0");
    screen.write_code(find_exercise("circle-rect").unwrap().solution(Python));
    screen.wait_for("Right, in this case");
}

#[test]
fn each_language_keeps_its_own_code_and_an_exercise_opens_in_one_that_has_some() {
    let home = tempdir().unwrap();
    let state = "version = 1\nlesson = 'write-elapsed'\n[progress.write-elapsed]\ncode = 'fn elapsed(b, n) { 7 }'";
    std::fs::write(home.path().join("state.toml"), state).unwrap();
    let mut screen = Screen::at_home(home.path());
    assert_eq!(screen.code(), "fn elapsed(b, n) { 7 }");
    screen.click("Python");
    screen.wait_for("Your code in Rhai is still there");
    screen.write_code("# mine");
    screen.click("JavaScript");
    screen.write_code("// mine");
    screen.click("Start over");

    let mut screen = Screen::at_home(home.path());
    assert_eq!(screen.code(), find_exercise("elapsed").unwrap().starter(JavaScript));
    for (language, code) in [("Rhai", "fn elapsed(b, n) { 7 }"), ("Python", "# mine")] {
        screen.click(language);
        assert_eq!(screen.code(), code);
    }
    screen.click("Other versions");
    screen.click("Bring back");
    assert_eq!(screen.code(), "// mine");
}

#[test]
fn imported_code_does_not_run_until_the_user_asks_by_whatever_way_it_came() {
    let folder = Folder::new();
    let mark = folder.file("mark", b"");
    let code = format!(
        "open({:?}, 'w').write('ran')\ndef elapsed(b, n): return 7",
        mark.to_str().unwrap()
    );
    let code = toml::Value::from(code).to_string();
    for (contents, is_earlier_work) in [
        (format!("[progress.write-elapsed]\npython = {code}"), false),
        (
            format!(
                "progress = {{}}\n[[kept]]\nreason = 'erased'\n[kept.work.code]\nlesson = 'write-elapsed'\nlanguage = 'python'\ncode = {code}"
            ),
            true,
        ),
        (
            format!(
                "progress = {{}}\n[[kept]]\nreason = 'erased'\n[kept.work.everything.progress.write-elapsed]\npython = {code}"
            ),
            true,
        ),
    ] {
        std::fs::write(&mark, "").unwrap();
        let home = tempdir().unwrap();
        let mut screen = Screen::at_home(home.path());
        screen.follow("write-elapsed");
        screen
            .drop_file(&folder.file("theirs.toml", format!("version = 2\n{contents}").as_bytes()));
        screen.wait_for("are added to yours");
        screen.click("Import");
        if is_earlier_work {
            ["More", "Earlier work…", "Bring back"].into_iter().for_each(|name| screen.click(name));
        }

        // Neither a restart, an edit nor the key for Check counts as asking.
        let mut screen = Screen::at_home(home.path());
        screen.write_code(&format!("{} # read", screen.code()));
        screen.press_with(Modifiers::COMMAND, Key::Enter);
        screen.wait(1.0);
        assert!(
            screen.verdict().starts_with("Not run") && screen.says("This code came from a file")
        );
        assert_eq!(std::fs::read_to_string(&mark).unwrap(), "");
        screen.click("Run this code");
        screen.wait_for("Yours: 7");
        assert_eq!(std::fs::read_to_string(&mark).unwrap(), "ran");
    }
}

#[test]
fn ones_own_export_comes_back_as_ones_own() {
    let mut state = State::default();
    state.progress.entry("write-elapsed".to_owned()).or_default().python =
        Some(hitlab::internal::Code::Own("# mine".to_owned()));
    let text = ProgressFile::export(&state).text;
    for (mut state, is_imported) in [(state, false), (State::default(), true)] {
        let mut file = ProgressFile::read(&text, &hitlab::internal::catalogue()).unwrap();
        file.mark_as_imported(&mut state);
        assert_eq!(
            file.progress()["write-elapsed"].code(Python).unwrap().is_imported(),
            is_imported
        );
    }
}

#[test]
fn the_long_name_of_a_case_is_cut_to_fit_its_pane() {
    for exercise in hitlab::internal::EXERCISES.iter() {
        let screen = Screen::sized(&exercise.id(), crate::screen::SMALL_LAPTOP);
        let names = exercise.cases().iter().filter_map(|case| case.name.as_deref());
        for chip in
            names.filter_map(|name| screen.0.query_by_role_and_label(egui::Role::Button, name))
        {
            assert!(chip.rect().right() < screen.figure().left(), "{}", exercise.id());
        }
    }
}
