//! Nothing on the screen is false, whatever the learner does with a step's controls.

use std::collections::BTreeSet;

use egui::{Key, Modifiers, Role, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::internal::{COURSE, Content, Dice, HULLS, Task, catalogue};

use crate::command_line::hitlab;
use crate::own_art::{disc, drop_file};
use crate::pngs::Folder;
use crate::screen::{LAPTOP, LEAVING_BUTTONS, Screen};

const ACTIONS: usize = 25;

/// Presses, slides or drags something that the step offers.
fn use_something(screen: &mut Screen, dice: &mut Dice) {
    let figure = screen.figure();
    let roles = [Role::Button, Role::Slider].into_iter();
    let offered = roles.flat_map(|role| screen.0.query_all_by_role(role)).filter(|control| {
        let name = control.accesskit_node().label().unwrap_or_default();
        let is_under_the_text = control.rect().right() < figure.left()
            && !LEAVING_BUTTONS.contains(&name.as_str())
            && name != "Export…";
        is_under_the_text || name.starts_with("Handle: ")
    });
    let offered: Vec<_> = offered.collect();
    if offered.is_empty() {
        return;
    }
    let control = &offered[dice.below(offered.len() as u32) as usize];
    let node = control.accesskit_node();
    if let Some((least, most)) = node.min_numeric_value().zip(node.max_numeric_value()) {
        let share =
            [0.0, 1.0, dice.between(0.0, 1.0), dice.between(0.0, 0.1)][dice.below(4) as usize];
        control.set_value_accesskit((least + (most - least) * f64::from(share)).round());
    } else if figure.contains(control.rect().center()) {
        let from = control.rect().center();
        let to = pos2(
            dice.between(figure.left(), figure.right()),
            dice.between(figure.top(), figure.bottom()),
        );
        screen.drag(from, from.lerp(to, dice.between(0.0, 1.0)));
    } else {
        control.click_accesskit();
    }
    screen.0.run_steps(2);
}

#[test]
fn every_claim_holds_under_random_use_of_its_steps_controls() {
    let rounds = crate::effort::scaled(1) as usize;
    let mut faults = BTreeSet::new();
    let mut screen = Screen::sized("start/1", LAPTOP);
    for (seed, entry) in (0..).zip(COURSE) {
        let lesson = entry.lesson();
        assert_eq!(lesson.check_claims(), Ok(()), "{}", entry.slug());
        let mut dice = Dice::new(seed, 7);
        for step in lesson.steps.iter().filter(|step| !step.claims.is_empty()) {
            screen.follow(&format!("{}/{}", entry.slug(), step.id));
            let mut applied = 0;
            for action in 0..ACTIONS * rounds {
                if step.bug.is_some() && action % 10 == 9 {
                    screen.click_first(["Correct", "Classic bug"][action / 10 % 2]);
                }
                let facts = screen.0.state().current().facts();
                applied += step.claims.iter().filter(|claim| claim.applies_to(facts)).count();
                if let Some(cause) = step.claims.iter().find_map(|claim| claim.refutation(facts)) {
                    faults.insert(format!(
                        "{}: {cause}, on {}",
                        screen.address(),
                        screen.saved_scene().scene
                    ));
                    break;
                }
                use_something(&mut screen, &mut dice);
            }
            assert!(
                applied > 0 || step.task.is_some(),
                "no claim of {} was put to the test",
                screen.address()
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_number_that_does_not_follow_the_stage_comes_after_the_name_of_its_example() {
    for entry in COURSE {
        let lesson = entry.lesson();
        // A prediction's stage holds still until it is answered.
        for step in
            lesson.steps.iter().filter(|step| !matches!(step.task, Some(Task::Prediction(_))))
        {
            for block in &step.prose {
                let mut said = String::new();
                for span in &block.spans {
                    match &span.content {
                        Content::Text(words) => said += words,
                        Content::Quoted { scene, .. } => {
                            let label = &lesson.scenes[*scene].label;
                            assert!(
                                said.contains(label),
                                "{}/{} does not name `{label}`",
                                entry.slug(),
                                step.id
                            );
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}

fn lesson_with(settings: &str, text: &str) -> String {
    let front =
        "title = 'Cases'\npanel = 'circles'\nscenes.one = { a = [0, 0, 10], b = [50, 0, 10] }";
    format!("+++\n{front}\n+++\n## One\n<!--\nscene = 'one'\n{settings}\n-->\n{text}\n")
}

#[test]
fn a_sentence_takes_the_form_of_its_case_and_hides_it_with_the_answer() {
    let text = "They {if verdict == 'hit' and dx > 0}meet{else if hit == true}meet backward{else}are {one.dx} apart{end}, today.";
    let folder = Folder::new();
    let mut screen = Screen::at("start", 2);
    screen.drop_file(&folder.file("cases.md", lesson_with("", text).as_bytes()));
    screen.wait_for("They are 50 apart, today.");
    screen.type_into("a x", "40");
    screen.assert_says("They meet, today.");
    screen.type_into("a x", "60");
    screen.assert_says("They meet backward, today.");
    screen.press(Key::Escape);
    screen.press(Key::H);
    assert!(screen.says("hidden with the answer") && !screen.says("meet"));
}

#[test]
fn cases_out_of_order_and_false_claims_are_refused_with_their_cause() {
    for (text, cause) in [
        ("A {else} b", "has no `{if …}` before it"),
        ("{if hit == true}A\n\nB{end}", "has no `{if …}` before it"),
        ("{if hit == true}A{if dx > 0}B", "inside another"),
        ("{if hit == true}A{else}B{else}C", "comes after `{else}`"),
        ("{if hti == true}A", "unknown fact `hti`"),
    ] {
        let error = catalogue().own(&lesson_with("", text)).unwrap_err();
        assert!(error.cause.contains(cause), "{text}: {error}");
    }
    let folder = Folder::new();
    for (claim, cause) in
        [("if dx > 0 then hit == true", "is false: `hit` is false"), ("if dx > 0", "no `then`")]
    {
        let file = folder
            .file("claims.md", lesson_with(&format!("claims = '{claim}'"), "Words.").as_bytes());
        let ran = hitlab(&["validate", file.to_str().unwrap()], "");
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_line_never_shows_a_value_from_an_earlier_turn() {
    let mut screen = Screen::sized("tiles/scan", LAPTOP);
    (0..2).for_each(|_| screen.click("Previous line"));
    assert!(!screen.code_line("if ").contains("False"), "{}", screen.code_line("if "));
    let mut screen = Screen::sized("pixel-masks/scan", LAPTOP);
    for position in 280..292 {
        screen.set_slider("Scrub the lines", f64::from(position));
        for name in ["colour_a", "colour_b"] {
            if let Some((_, value)) = screen.code_line(&format!("{name} = ")).split_once(" · ") {
                screen.assert_says(&format!("{name} = {value}\n"));
            }
        }
    }
}

#[test]
fn rounding_never_makes_a_missed_goal_look_met() {
    let mut screen = Screen::sized("circles/slant", LAPTOP);
    screen.click("b");
    screen.type_into("b x", "185.36");
    screen.type_into("b y", "95.35");
    assert!(!screen.says("Solved"));
    screen.assert_says("Distance: 49.9995. Reach: 50.");
}

#[test]
fn what_is_spoken_is_the_badge_or_the_lanes() {
    let mut screen = Screen::sized("segments/side", LAPTOP);
    assert_eq!(screen.spoken(), "Verdict: On the right");
    screen.follow("tunnelling/long-frame");
    screen.wait(9.0);
    assert_eq!(screen.spoken(), "Variable step: the bullet went through");
}

#[test]
fn a_goal_takes_any_right_answer_but_not_the_one_that_was_shown() {
    let mut screen = Screen::sized("circle-rect/catch-the-bug", LAPTOP);
    screen.click("More…");
    screen.click("rect");
    for (field, value) in [("rect x1", "30"), ("rect x0", "20")] {
        screen.type_into(field, value);
    }
    screen.click("circle");
    screen.type_into("circle x", "16");
    screen.type_into("circle y", "14");
    screen.assert_says("Solved!");

    screen.follow("point-rect/slowest-miss");
    screen.click("Show me");
    screen.press_with(Modifiers::COMMAND, Key::Z);
    screen.press_with(Modifiers::COMMAND, Key::Y);
    assert!(screen.says("Here is one solution") && !screen.says("· DONE"));

    screen.follow("compound/by-hand");
    drop_file(&mut screen, &disc(3, [0; 4]));
    (0..2).for_each(|_| screen.click_first("Remove circle"));
    assert!(!screen.says("Solved"));
}

#[test]
fn the_duels_circle_leaves_out_some_of_each_ship() {
    for hull in HULLS.iter() {
        let size = hull.mask.size();
        let mut pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| glam::ivec2(x, y)));
        let is_outside = |at: glam::IVec2| {
            (at.as_vec2() + 0.5).distance(size.as_vec2() / 2.0) > size.x as f32 / 2.0
        };
        assert!(pixels.any(|at| hull.mask.is_solid(at.x, at.y) && is_outside(at)));
    }
}

#[test]
fn the_first_hits_of_a_fight_outlast_its_history() {
    let mut screen = Screen::sized("duel/lag", LAPTOP);
    screen.click("None");
    let first_hits = |screen: &Screen| {
        screen.texts().into_iter().map(|text| text.text).find(|text| text.contains(" s,  "))
    };
    screen.wait(40.0);
    let early = first_hits(&screen).unwrap();
    screen.wait(35.0);
    screen.click("Restart");
    assert!(first_hits(&screen).unwrap().starts_with(&early));
}

#[test]
fn the_end_of_the_bar_is_the_end_of_every_lane() {
    let mut screen = Screen::sized("frame-rate/deadline", LAPTOP);
    screen.click("Slow laptop");
    screen.set_slider("Scrub the frames", 1e6);
    let moved = format!("Slow one: moved {} px", screen.fact("slow"));
    assert!(screen.spoken().contains(&moved), "{}", screen.spoken());
}

#[test]
fn folded_code_shows_the_line_that_tells_most() {
    let folded = |address| Screen::sized(address, LAPTOP).code_line("");
    assert!(folded("response/slide").starts_with("return velocity - normal * outward"));
    let ran_out = folded("bit-masks/costs");
    assert!(
        ran_out.starts_with("if both != 0") && ran_out.ends_with("final answer: · False"),
        "{ran_out}"
    );
}
