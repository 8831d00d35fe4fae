//! Walks every step of every registered lesson.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Key, Role, Shape, vec2};
use egui_kittest::kittest::Queryable;
use hitlab::internal::{
    Block, COURSE, Call, Content, DARK, Entry, Function, LIGHT, PROJECTOR, SiteKind, Span, Step,
    Style, Task,
};

use crate::screen::{LAPTOP, PHONE, SMALL_LAPTOP, Screen, Text};

/// Calls `visit` on each step as it opens, then on each of its presets.
fn walk(size: egui::Vec2, visit: impl FnMut(&mut Screen, &str)) {
    walk_in(Screen::sized("start/1", size), visit);
}

fn walk_in(mut screen: Screen, mut visit: impl FnMut(&mut Screen, &str)) {
    for entry in COURSE {
        let lesson = entry.lesson();
        screen.follow(entry.slug());
        for step in &lesson.steps {
            let place = format!("{}/{}", entry.slug(), step.id);
            visit(&mut screen, &place);
            for label in step.presets.iter().map(|&preset| &lesson.scenes[preset].label) {
                screen.use_control(label);
                visit(&mut screen, &format!("{place}, {label}"));
            }
            screen.press(Key::PageDown);
        }
    }
}

pub fn layout_faults(screen: &Screen) -> Vec<String> {
    // Whatever can be scrolled says so, to be reached by keyboard.
    let scrolling: Vec<_> =
        screen.0.query_all_by_role(Role::ScrollView).map(|area| area.rect()).collect();
    let texts = screen.texts();
    let mut faults = Vec::new();
    for (index, Text { text, rect, clip }) in texts.iter().enumerate() {
        let scrolls = scrolling.iter().any(|area| {
            area.intersect(*clip).area() > 0.6 * area.area() && clip.min.distance(area.min) < 30.0
        });
        // A small figure in a scrolling pane has a clip of its own, which ends at the pane's foot.
        let is_under_fold = scrolling.iter().any(|area| {
            (area.bottom() - clip.bottom()).abs() < 4.0 && rect.bottom() > area.bottom()
        });
        if !clip.expand(0.6).contains_rect(*rect) && !scrolls && !is_under_fold {
            faults.push(format!("`{text}` is clipped"));
        }
        let seen = rect.intersect(*clip).shrink(1.0);
        let covered = |other: &&Text| {
            seen.is_positive() && other.rect.intersect(other.clip).intersect(seen).is_positive()
        };
        // The bits that are written on pixels lie under whatever else is there.
        let others =
            texts[..index].iter().filter(|other| !["0", "1"].contains(&other.text.as_str()));
        // This label stands at the end of a short line, inside the editor's text.
        if !text.starts_with("Settings. Press here") {
            faults.extend(
                others.filter(covered).map(|other| format!("`{text}` overlaps `{}`", other.text)),
            );
        }
        if text.contains("NaN") && !screen.exhibits_nan() {
            faults.push(format!("`{text}` is no finished text"));
        }
    }
    faults
}

fn hides_the_active_line(screen: &Screen) -> bool {
    let is_highlight = |fill| [&LIGHT, &PROJECTOR].iter().any(|palette| palette.highlight == fill);
    let lines = screen.0.query_all_by_role(Role::Code).map(|line| line.rect());
    let lines: Vec<_> = lines.collect();
    screen.0.output().shapes.iter().any(|painted| match &painted.shape {
        Shape::Rect(band) if is_highlight(band.fill) && lines.contains(&band.rect) => {
            band.rect.top() < painted.clip_rect.top() - 1.0
                || band.rect.bottom() > painted.clip_rect.bottom() + 1.0
        }
        _ => false,
    })
}

/// All that is wrong with what is on the screen. Only what is named in `may_scroll` may scroll.
pub fn faults_on(screen: &Screen, may_scroll: &[&str]) -> Vec<String> {
    let mut scrolling = screen.names(Role::ScrollView);
    scrolling.retain(|name| !may_scroll.iter().any(|what| name.ends_with(what)));
    let hidden = hides_the_active_line(screen).then(|| "the active line is out of sight".into());
    let dropped = screen.dropped_labels().into_iter().map(|label| format!("`{label}` has no room"));
    layout_faults(screen).into_iter().chain(scrolling).chain(hidden).chain(dropped).collect()
}

/// Whether the step's code has values beside it, or has a reason to have none.
fn has_live_code(screen: &mut Screen, place: &str) -> bool {
    let opened = screen.0.state().current();
    let step = &opened.lesson().steps[opened.step()];
    let waits_for_the_learner = matches!(step.task, Some(Task::Prediction(_)))
        || ["sandbox/blank", "duel/fly"].contains(&place);
    let has_a_crowd =
        place.starts_with("broad-phase") && !step.is_opener && screen.fact("count") != "12";
    if step.is_opener || waits_for_the_learner || has_a_crowd {
        return true;
    }
    let is_live =
        |screen: &Screen| screen.names(Role::Code).iter().any(|line| line.contains(" · "));
    if is_live(screen) {
        return true;
    }
    screen.press(Key::C);
    let is_live_once_open = is_live(screen);
    screen.press(if screen.0.ctx.content_rect().size() == PHONE { Key::T } else { Key::C });
    is_live_once_open
}

fn assert_sound_layout(screen: Screen, may_scroll: &[&str]) {
    let mut faults = BTreeSet::new();
    walk_in(screen, |screen, place| {
        screen.0.remove_cursor();
        for seconds in [0.0, 5.0] {
            screen.play_for(seconds);
            faults.extend(
                faults_on(screen, may_scroll).into_iter().map(|fault| format!("{place}: {fault}")),
            );
        }
        let opened = screen.0.state().current();
        screen.assert_says(&opened.lesson().steps[opened.step()].title);
        faults.extend((!has_live_code(screen, place)).then(|| format!("{place}: no live code")));
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn on_a_laptop_the_layout_is_sound_and_the_code_is_live() {
    assert_sound_layout(Screen::sized("start/1", SMALL_LAPTOP), &["text", "code", "pane"]);
}

#[test]
fn on_a_phone_the_layout_is_sound_and_the_code_is_live() {
    assert_sound_layout(Screen::sized("start/1", PHONE), &["text", "controls"]);
}

#[test]
fn on_a_projector_the_layout_is_sound_and_the_code_is_live() {
    let sizes = [SMALL_LAPTOP, vec2(1024.0, 768.0), vec2(1920.0, 1080.0)];
    for size in sizes.into_iter().take(crate::effort::scaled(1) as usize) {
        let mut screen = Screen::sized("start/1", size);
        screen.press(Key::P);
        assert_sound_layout(screen, &["text", "code", "pane"]);
    }
}

#[test]
fn a_small_projector_has_room_for_the_text_too() {
    let mut screen = Screen::sized("start/1", vec2(1024.0, 768.0));
    screen.press(Key::P);
    screen.press(Key::T);
    assert_sound_layout(screen, &["text", "code", "pane", "controls"]);
}

#[test]
fn a_tiny_window_does_no_harm() {
    for entry in COURSE {
        let mut screen = Screen::sized(entry.slug(), LAPTOP);
        for step in &entry.lesson().steps {
            for size in [vec2(1.0, 1.0), vec2(200.0, 300.0), vec2(900.0, 200.0), LAPTOP] {
                screen.0.set_size(size);
                screen.settle();
            }
            screen.assert_says(&step.title);
            screen.press(Key::PageDown);
        }
    }
}

#[test]
fn hiding_the_answer_leaves_no_outcome_on_the_screen() {
    walk(LAPTOP, |screen, place| {
        screen.press(Key::H);
        for Text { text, .. } in screen.texts() {
            let gives_it_away =
                ["Hit", "Miss", "true", "false", "True", "False", "skipped", "returns"]
                    .contains(&text.as_str())
                    || [": true", ": false", "Wrong!", "verdict is miss", "verdict is hit"]
                        .iter()
                        .any(|words| text.contains(words));
            assert!(!gives_it_away, "{place} shows `{text}`");
        }
        screen.press(Key::H);
    });
}

#[test]
fn an_idle_lesson_asks_for_no_repaint() {
    let has_runs = |entry: &&Entry| {
        let is_chapter_of_runs = ["Time", "A real game"].contains(&entry.chapter);
        is_chapter_of_runs && entry.slug() != "hitboxes"
            || ["start", "tunnelling", "platformer", "pacing"].contains(&entry.slug())
    };
    for entry in COURSE.iter().filter(|entry| !has_runs(entry)) {
        let mut screen = Screen::at(entry.slug(), 1);
        screen.wait(1.0);
        assert!(!screen.0.ctx.has_requested_repaint(), "{}", entry.slug());
    }
}

/// For each site of each function, the outcomes that were seen there.
type Coverage = BTreeMap<&'static str, Vec<Vec<Option<bool>>>>;

fn cover(coverage: &mut Coverage, call: &Call) {
    if call.events.is_empty() {
        return;
    }
    let sites = coverage
        .entry(call.function.name)
        .or_insert_with(|| vec![Vec::new(); call.function.sites.len()]);
    for event in &call.events {
        let truth = event.observed.truth();
        if !sites[event.site].contains(&truth) {
            sites[event.site].push(truth);
        }
    }
    call.events.iter().flat_map(|event| &event.calls).for_each(|callee| cover(coverage, callee));
}

#[test]
fn the_scenes_reach_every_branch_of_the_functions_that_they_show() {
    let mut coverage = Coverage::new();
    walk(LAPTOP, |screen, _| {
        let switches = 1 + usize::from(screen.has_button("Classic bug"));
        for switch in ["Correct", "Classic bug"].into_iter().take(switches) {
            for name in [switch, "Restart"] {
                screen.0.query_by_label(name).inspect(|button| button.click());
            }
            screen.settle();
            let is_playing = screen.0.ctx.has_requested_repaint();
            for _ in 0..if is_playing { 60 } else { 1 } {
                screen.0.step();
                screen
                    .0
                    .state()
                    .current()
                    .traces()
                    .iter()
                    .for_each(|trace| cover(&mut coverage, trace));
            }
        }
    });
    // It takes a player to empty the shot pool, or to change a mask, and no crowd has a giant.
    let out_of_reach = ["free_slot", "cells_under", "giant_pairs", "layers_meet"];
    // The code view stays on the last bounce of two balls, and a walk never steps past its last tile.
    let one_sided = ["bounce_both", "share_of", "swap_velocities", "one_toward"];
    // A step shows one tick of these. Random play in `character.rs` and `whole_game.rs` runs the rest.
    let of_a_game = [
        "move_across",
        "move_up",
        "move_down",
        "snap_down",
        "way_out_of",
        "balls_after",
        "run_triggers",
        "touches_ball",
    ];
    let is_taught = |function: &&Function| {
        coverage.contains_key(function.name)
            && !function.only_chooses()
            && !out_of_reach.contains(&function.name)
            && !one_sided.contains(&function.name)
            && !of_a_game.contains(&function.name)
    };
    let mut gaps = Vec::new();
    for function in hitlab::internal::shown::FUNCTIONS.iter().copied().filter(is_taught) {
        for (index, (site, seen)) in function.sites.iter().zip(&coverage[function.name]).enumerate()
        {
            // A lone condition must go both ways. Each operand of a chain must be reached.
            let is_condition = matches!(site.kind, SiteKind::Comparison(_) | SiteKind::Test);
            let needed = if is_condition && site.chain.is_none() { 2 } else { 1 };
            if seen.len() < needed {
                gaps.push(format!(
                    "{}: {} gave only {seen:?}",
                    function.name,
                    function.text_of(index)
                ));
            }
        }
    }
    assert!(gaps.is_empty(), "{gaps:#?}");
}

#[test]
fn the_menu_opens_every_lesson_and_next_leads_through_the_course() {
    let mut screen = Screen::at(COURSE[0].slug(), 1);
    for entry in COURSE.iter().rev() {
        screen.click("Lessons");
        screen.0.get_by_role_and_label(Role::MenuItem, &entry.overview().title).click_accesskit();
        screen.settle();
        assert_eq!(screen.0.state().place().lesson, entry.slug());
    }
    for _ in 1..COURSE[0].lesson().numbered_steps().len() {
        screen.click("Next →");
    }
    screen.click("Next lesson →");
    screen.assert_says(&COURSE[1].overview().title);
    screen.click("← Back");
    screen.assert_says(&COURSE[0].lesson().steps.last().unwrap().title);
}

#[test]
fn the_theme_can_be_switched() {
    let mut screen = Screen::at(COURSE[0].slug(), 1);
    screen.click("More");
    screen.click("Dark theme");
    assert_eq!(screen.0.ctx.global_style().visuals.panel_fill, DARK.paper);
    screen.click("Light theme");
    assert_eq!(screen.0.ctx.global_style().visuals.panel_fill, LIGHT.paper);
}

#[test]
fn all_text_colours_have_enough_contrast() {
    let luminance = |colour: egui::Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for palette in [LIGHT, DARK, PROJECTOR] {
        for text in [
            palette.ink,
            palette.muted,
            palette.keyword,
            palette.a,
            palette.b,
            palette.construction,
            palette.hit,
        ] {
            for ground in [palette.paper, palette.backdrop, palette.highlight] {
                let ratio = luminance(text) / luminance(ground);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }
}

/// The names in quotation marks, in the paragraphs that ask for an action.
fn names_in_actions(step: &Step) -> Vec<String> {
    let asks = |block: &&Block| block.spans.iter().any(|span| span.style == Style::Strong);
    let words = |span: &Span| match &span.content {
        Content::Text(text) => text.clone(),
        _ => String::new(),
    };
    let text: String =
        step.prose.iter().filter(asks).flat_map(|block| &block.spans).map(words).collect();
    text.split('“').skip(1).filter_map(|rest| Some(rest.split_once('”')?.0.to_owned())).collect()
}

#[test]
fn on_a_phone_each_control_that_a_step_names_is_beside_its_words() {
    let mut screen = Screen::sized("start/1", PHONE);
    let mut faults = Vec::new();
    for entry in COURSE {
        for step in entry.lesson().numbered_steps() {
            screen.follow(&format!("{}/{}", entry.slug(), step.id));
            let controls =
                |screen: &Screen| [screen.names(Role::Button), screen.names(Role::Slider)].concat();
            let in_reach = controls(&screen);
            let mut missing = names_in_actions(step);
            missing.retain(|name| !in_reach.contains(name) && name != "Reset");
            if !missing.is_empty() {
                screen.click_first("Controls");
                missing.retain(|name| controls(&screen).contains(name));
                screen.click_first("Text");
            }
            faults.extend(missing.iter().map(|name| format!("{}: {name}", screen.address())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
