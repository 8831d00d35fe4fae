//! Changing a step with the buttons of its preview.

use hitlab::internal::writing::Change;
use hitlab::internal::{COURSE, SavedScene, writing};

use super::{EDITOR, UNSQUARED, draft, editing, editing_two_circles};
use crate::screen::{LAPTOP, PHONE};
use crate::teaching::read;
use crate::walk::layout_faults;

#[test]
fn a_drag_in_the_preview_outlasts_typing_and_can_be_kept() {
    let mut screen = editing_two_circles();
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
        let mut screen = editing(typed, size);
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
fn keeping_a_stage_names_the_steps_that_share_it() {
    let typed = "# T\n## Apart\n<!--\npanel = 'circles'\n\
        scene = { a = [0, 0, 9], b = [50, 0, 9] }\n-->\n## Still apart\n## Boxes\n<!-- panel = 'rect-rect' -->";
    let mut screen = editing(typed, LAPTOP);
    screen.click("The step before");
    screen.click("The step before");
    screen.drag_handle("a position", screen.handle("b position"));
    screen.click("Keep this stage");
    screen.assert_says("have changed with it: “Still apart”.");
    screen.click("Undo that change");
    assert!(!screen.says("have changed with it"));
}

#[test]
fn a_drag_that_is_kept_in_a_later_step_leaves_the_earlier_one() {
    let mut screen = editing_two_circles();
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
fn a_changed_setting_stays_in_its_place_with_its_notes() {
    let draft = "# T\n## One\n<!--\n# why\nshow = [\"reach\"] # for 9B\npanel = 'circles'\n-->";
    let change = Change::layers(&read(draft).steps[0], vec!["triangle"]);
    assert_eq!(change.made_to(draft).unwrap(), draft.replace("reach", "triangle"));
}
