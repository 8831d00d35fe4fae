//! The room in which a teacher writes.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use hitlab::internal::writing::Change;
use hitlab::internal::{COURSE, Lesson, SavedScene, registry, writing};

use super::{LESSON, read};
use crate::screen::{LAPTOP, PHONE, Screen};
use crate::walk::layout_faults;

const EDITOR: &str = "The lesson's file";
const UNSQUARED: &str = "One side is not squared";

fn choose(screen: &mut Screen, button: &str) {
    screen.click("More");
    screen.click("For teachers…");
    screen.click(button);
}

fn draft(screen: &Screen) -> String {
    screen.0.get_by_label(EDITOR).value().unwrap()
}

#[test]
fn a_lesson_starts_from_the_stage_gains_another_and_goes_out_by_link() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    screen.drag_handle("a position", screen.handle("b position"));
    let arranged = screen.saved_scene().scene;
    choose(&mut screen, "Start a lesson from this stage");
    screen.click("Back to the lessons");
    screen.follow("tiles/divide");
    choose(&mut screen, "Add this stage to my draft");
    screen.click("Add a step");
    screen.click("An exercise of my own");
    screen.wait(1.0);
    screen.assert_says("in_range(3, 5)");

    screen.click("Send a link…");
    screen.replace_text("Address of the hosted copy", "https://school.example/");
    let mut pupil = Screen::sized(&screen.copied_by("Copy link"), LAPTOP);
    assert_eq!(pupil.saved_scene().scene, arranged);
    pupil.press(Key::PageDown);
    assert_eq!(pupil.0.state().current().open_step().topic.slug(), "tiles");
}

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
fn a_mistake_is_named_and_the_last_good_preview_stays() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen
        .replace_text(EDITOR, "# T\n## Ball\n<!-- panel = \"circles\" -->\nThe reach is {reach}.");
    screen.wait(1.0);
    screen
        .replace_text(EDITOR, "# T\n## Ball\n<!-- panel = \"circles\" -->\nThe reach is {raech}.");
    screen.wait(1.0);
    screen.assert_says("Line 4: unknown fact raech; did you mean reach?");
    screen.assert_says("STEP 1 OF 1");
    screen.click("Try it");
    screen.assert_says("Fix line 4 first.");
    screen.replace_text(EDITOR, "# T\n## Ball\nWords.");
    screen.wait(1.0);
    assert!(!screen.says("Fix line"));
}

#[test]
fn a_draft_outlasts_a_restart_and_a_new_one_puts_it_aside() {
    let home = tempfile::tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Half a {thought");

    let mut again = Screen::at_home(home.path());
    choose(&mut again, "Start an empty lesson");
    assert_eq!(draft(&again), writing::START);
    again.click("Bring it back");
    assert_eq!(draft(&again), "# Half a {thought");
}

#[test]
fn the_room_is_laid_out_soundly_on_a_phone() {
    let mut screen = Screen::sized("circles", PHONE);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, LESSON);
    screen.wait(1.0);
    screen.click("Preview");
    screen.assert_says("Is the ball over the bat?");
    assert_eq!(layout_faults(&screen), [""; 0]);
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
fn one_press_keeps_the_answers_to_a_question_that_was_reworded() {
    let mut screen = Screen::sized(&super::link_to(LESSON, "the-ball"), LAPTOP);
    choose(&mut screen, "Edit this lesson");
    screen.replace_text(EDITOR, &LESSON.replace("## Why?", "## Why so?"));
    screen.wait(1.0);
    screen.assert_says("“Why?” is gone or reworded");
    screen.click("Keep them for “Why so?”");
    screen.assert_says("No mistakes");
    assert_eq!(draft(&screen), LESSON.replace("## Why?", "## Why so?\n<!--\nid = \"why\"\n-->"));
}

#[test]
fn a_reworded_choice_is_noticed_after_a_restart_too() {
    let lesson = "# Quiz\n## Is it so?\n### Right: Yes\n### Wrong: Never\n### Wrong: No";
    let home = tempfile::tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, lesson);
    screen.click("Try it");

    let mut again = Screen::at_home(home.path());
    choose(&mut again, "Go on with my draft");
    again.replace_text(EDITOR, &format!("{lesson}, it is not"));
    again.wait(1.0);
    again.click("Keep them for “No, it is not”");
    let overview = hitlab::internal::catalogue().overview(&draft(&again)).unwrap();
    assert_eq!(overview.names()[0].choices["No, it is not"], "no");
}

#[test]
fn a_drag_in_the_preview_outlasts_typing_and_can_be_kept() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start a lesson from this stage");
    screen.drag_handle("a position", screen.handle("b position"));
    assert_eq!(screen.verdict(), "Hit");
    screen.replace_text(EDITOR, &draft(&screen).replace("Say here", "Tell them"));
    screen.wait(1.0);
    screen.click("Add a step");
    screen.click("Words alone");
    assert_eq!(screen.focused().as_deref(), Some(EDITOR));
    screen.click("The step before");
    screen.click("Try it");
    screen.assert_says("What you dragged in the preview is not in the lesson");
    screen.click("← Back to my draft");
    screen.click("Keep this stage");
    screen.click("Try it");
    screen.assert_says("Tell them what to drag");
    assert_eq!(screen.verdict(), "Hit");
}

#[test]
fn what_a_step_shows_is_chosen_with_buttons_and_the_rest_stays_as_typed() {
    let typed = "# T\n## Ball\n<!-- panel = \"circles\" # round -->\nWords.\n";
    for size in [LAPTOP, PHONE] {
        let mut screen = Screen::sized("circles", size);
        choose(&mut screen, "Start an empty lesson");
        screen.replace_text(EDITOR, typed);
        screen.wait(1.0);
        if size == PHONE {
            screen.click("Preview");
        }
        let triangle = "Triangle of dx and dy";
        for button in ["Settings", triangle, "Sum of the radii", triangle, UNSQUARED] {
            screen.click(button);
        }
        assert_eq!(layout_faults(&screen), [""; 0]);
        if size == PHONE {
            screen.click("Preview");
        }
        let settings = "\npanel = \"circles\" # round\nshow = [\"reach\"]\nbug = \"unsquared\"\n";
        assert_eq!(draft(&screen), typed.replace(" panel = \"circles\" # round ", settings));
    }
}

#[test]
fn every_stage_takes_another_scene_and_all_that_its_panel_can_show() {
    for entry in COURSE {
        let built_in = entry.lesson();
        let last = built_in.steps.len() - 1;
        let step =
            writing::step_with_stage(&built_in.steps[1], SavedScene::untouched(&built_in, 1));
        let mut draft = writing::with_step("", &step);
        let step = read(&draft).steps.remove(0);
        let scene = SavedScene::untouched(&built_in, last).scene;
        let layers: Vec<_> = step.topic.vocabulary.layer_names().collect();
        for change in [Change::scene(&step, scene.clone()), Change::layers(&step, layers.clone())] {
            draft = change.made_to(&draft).unwrap();
        }
        let lesson = read(&draft);
        assert_eq!(SavedScene::untouched(&lesson, 0).scene, scene, "{draft}");
        assert_eq!(lesson.steps[0].layers, layers);
    }
}

#[test]
fn earlier_code_follows_its_lesson_to_a_new_title() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, &writing::with_step("", writing::EXAMPLES[3].1));
    screen.click("Try it");
    screen.write_code("# my first try");
    screen.click("Start over");
    choose(&mut screen, "Edit this lesson");
    screen.replace_text(EDITOR, &draft(&screen).replace("# My lesson", "# Ranges"));
    screen.click("Try it");
    screen.click("More");
    screen.click("Earlier work…");
    screen.click_first("Bring back");
    assert_eq!(screen.0.state().current().lesson().title, "Ranges");
    assert_eq!(screen.code(), "# my first try");
}

#[test]
fn a_game_in_the_preview_leaves_the_keyboard_to_the_editor() {
    for address in ["whole-game/paint", "platformer/build", "duel/1", "input/1"] {
        let mut screen = Screen::sized(address, LAPTOP);
        choose(&mut screen, "Start a lesson from this stage");
        for word in [" a", " game"] {
            screen.0.event(egui::Event::Text(word.to_owned()));
            screen.wait(1.0);
        }
        assert!(draft(&screen).starts_with("# My lesson a game\n"), "{address}");
    }
}

#[test]
fn a_press_that_makes_the_right_choice_wrong_says_so_and_can_be_undone() {
    let typed = "# T\n## Hit?\n<!--\npanel = 'circles'\nscene = { a = [0, 0, 40], b = [50, 0, 30] }\n-->\n\
        ### Right: Yes\n<!-- when = 'hit == true' -->\n### Wrong: No\n";
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, typed);
    screen.wait(1.0);
    screen.click("Settings");
    screen.click(UNSQUARED);
    screen.assert_says("this choice is marked right, but");
    screen.click("Undo that change");
    screen.assert_says("No mistakes");
    assert_eq!(draft(&screen), typed);
}

#[test]
fn a_change_keeps_notes_and_indents_and_leaves_no_empty_comment() {
    let top = "# T\n## One\n<!-- panel = 'circles' -->\n## Two\n";
    let with_layers = |below: &str, layers: &[&'static str]| {
        let draft = format!("{top}{below}");
        let changed =
            Change::layers(&read(&draft).steps[1], layers.to_vec()).made_to(&draft).unwrap();
        assert_eq!(read(&changed).steps[1].layers, layers);
        changed.strip_prefix(top).unwrap().to_owned()
    };
    assert_eq!(with_layers(&with_layers("Words.", &["reach"]), &[]), "Words.");
    let noted = with_layers("<!--\n# why\nshow = 'reach' # for 9B\n-->", &[]);
    assert!(noted.contains("# why") && noted.contains("# for 9B"), "{noted}");
    let indented = with_layers("- drag it\n\n  <!-- show = 'reach' -->\n", &["triangle"]);
    assert_eq!(indented, "- drag it\n\n  <!--\n  show = [\"triangle\"]\n  -->\n");
}

#[test]
fn a_deleted_question_does_not_hide_a_reworded_one_or_lend_it_its_answers() {
    let lesson = |titles: &[&str]| {
        let steps = titles.iter().map(|title| format!("## {title}\n### Answer\nSo.\n"));
        read(&format!("# T\n{}", steps.collect::<String>()))
    };
    let before = lesson(&["How far is it?", "Why?"]);
    let lost = writing::LostId::between(&before, &lesson(&["Why so?"])).unwrap();
    assert_eq!([lost.words, lost.heir.unwrap().words], ["Why?", "Why so?"]);
}

#[test]
fn a_new_title_is_pointed_out() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.click("Try it");
    screen.click("← Back to my draft");
    screen.replace_text(EDITOR, "# For 7B\nWords.");
    screen.wait(1.0);
    screen.assert_says("pupils who have begun “My lesson” will start this as a new lesson");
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
        let mut screen = Screen::sized("circles", LAPTOP);
        choose(&mut screen, "Start an empty lesson");
        screen.replace_text(EDITOR, &format!("{top}{steps}"));
        screen.wait(1.0);
        screen.click("The step after");
        screen.click("Add a step");
        screen.click("Put it first");
        screen.click("Words alone");
        screen.assert_says("No mistakes");
        assert_eq!(read(&draft(&screen)).position_of("before-you-start"), Some(place));
    }
}

#[test]
fn presses_are_undone_one_by_one_but_never_over_typing() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start a lesson from this stage");
    let started = draft(&screen);
    screen.click("Settings");
    screen.click(UNSQUARED);
    let with_bug = draft(&screen);
    screen.click("Add a step");
    screen.click("Words alone");
    for earlier in [&with_bug, &started] {
        assert_ne!(draft(&screen), *earlier);
        screen.click("Undo that change");
        assert_eq!(draft(&screen), *earlier);
    }
    assert!(!screen.has_button("Undo that change"));

    screen.click("Add a step");
    screen.click("Words alone");
    screen.replace_text(EDITOR, &format!("{}Mine.", draft(&screen)));
    assert!(!screen.has_button("Undo that change"));
}

#[test]
fn ctrl_z_takes_back_one_press_and_stays_within_the_draft() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Quiz\nAn earlier draft.");
    screen.wait(2.0);
    screen.click("Back to the lessons");
    choose(&mut screen, "Start a lesson from this stage");
    let started = draft(&screen);
    screen.click("Settings");
    screen.click(UNSQUARED);
    let with_bug = draft(&screen);
    screen.click("Add a step");
    screen.click("Words alone");
    screen.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(draft(&screen), with_bug);
    for _ in 0..8 {
        screen.press_with(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(draft(&screen), started);
}

#[test]
fn keeping_a_stage_names_the_steps_that_share_it() {
    let typed = "# T\n## Apart\n<!--\npanel = 'circles'\n\
        scene = { a = [0, 0, 9], b = [50, 0, 9] }\n-->\n## Still apart\n## Boxes\n<!-- panel = 'rect-rect' -->";
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, typed);
    screen.wait(1.0);
    screen.click("The step before");
    screen.click("The step before");
    screen.drag_handle("a position", screen.handle("b position"));
    screen.click("Keep this stage");
    screen.assert_says("have changed with it: “Still apart”.");
    screen.click("Undo that change");
    assert!(!screen.says("have changed with it"));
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
fn a_drag_that_is_kept_in_a_later_step_leaves_the_earlier_one() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start a lesson from this stage");
    screen.replace_text(EDITOR, &format!("{}## Second\n", draft(&screen)));
    screen.wait(1.0);
    let start = screen.handle("a position");
    screen.drag_handle("a position", screen.handle("b position"));
    screen.click("Keep this stage");
    screen.click("The step before");
    assert_eq!(screen.handle("a position"), start);
    screen.click("Try it");
    assert!(!screen.says("is not in the lesson"));
}

#[test]
fn a_draft_that_is_brought_back_does_not_replace_the_lesson_that_was_being_edited() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Sent\n## Why?\n### Answer\nBecause.");
    screen.click("Try it");
    choose(&mut screen, "Go on with my draft");
    screen.replace_text(EDITOR, "# Another\nWords.");
    screen.click("Back to the lessons");
    choose(&mut screen, "Edit this lesson");
    screen.click("Bring it back");
    assert!(!screen.says("is gone or reworded"));
    screen.click("Try it");
    screen.follow("own-sent");
    screen.assert_says("Why?");
}

#[test]
fn redo_after_a_press_does_not_bring_back_undone_typing() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Undone\nWords.");
    screen.wait(2.0);
    screen.press_with(Modifiers::COMMAND, Key::Z);
    screen.wait(1.0);
    screen.click("Add a step");
    screen.click("Words alone");
    let added = draft(&screen);
    screen.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(draft(&screen), added);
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

#[test]
fn a_changed_setting_stays_in_its_place_with_its_notes() {
    let draft = "# T\n## One\n<!--\n# why\nshow = [\"reach\"] # for 9B\npanel = 'circles'\n-->";
    let change = Change::layers(&read(draft).steps[0], vec!["triangle"]);
    assert_eq!(change.made_to(draft).unwrap(), draft.replace("reach", "triangle"));
}

#[test]
fn the_teachers_dialog_names_the_draft() {
    let mut screen = Screen::sized("week-2", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.click("Back to the lessons");
    screen.click("More");
    screen.click("For teachers…");
    screen.assert_says("Your draft is “My lesson”.");
}

#[test]
fn settings_are_folded_until_the_cursor_or_a_mistake_is_in_them() {
    const FOLDED: &str = "Settings. Press here";
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start a lesson from this stage");
    let whole = draft(&screen);
    let label = screen.texts().into_iter().find(|painted| painted.text.starts_with(FOLDED));
    let place = label.unwrap().rect.center();
    screen.drag(place, place);
    assert!(!screen.says(FOLDED));
    screen.press(Key::ArrowUp);
    screen.assert_says(FOLDED);
    assert_eq!(draft(&screen), whole);

    screen.replace_text(EDITOR, &whole.replace("panel =", "pannel ="));
    screen.wait(1.0);
    assert!(!screen.says(FOLDED));
}

#[test]
fn the_preview_shows_the_steps_code_with_its_values() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start a lesson from this stage");
    screen.click("Code");
    assert!(screen.code_line("reach =").contains("70"));
    screen.click("Fold the code");
    screen.assert_says("Say here what to drag");
    assert!(!screen.has_button("Fold the code"));

    screen.click("Code");
    screen.0.set_size(PHONE);
    screen.settle();
    screen.click("Preview");
    assert!(!screen.has_button("Fold the code"));
}
