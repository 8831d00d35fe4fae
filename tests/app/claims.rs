//! What the lessons' prose and scene labels claim, checked against the running code.

use hitlab::internal::COURSE;
use hitlab::internal::registry::find;

/// Lesson, scene, classic bug (or none), and `fact = value` pairs.
const CLAIMS: &[(&str, &str, &str, &str)] = &[
    ("point-rect", "edge", "", "hit = true"),
    ("point-rect", "corner", "", "hit = true"),
    ("point-rect", "past", "", "hit = false"),
    ("point-rect", "seam", "", "owners = 2"),
    ("point-rect", "above", "", "inside_comparisons = 3, outside_comparisons = 3"),
    ("point-rect", "forwards", "inside-out", "wrong = false"),
    ("rect-rect", "apart", "", "relation = apart, x_shadows = have a gap, y_shadows = meet"),
    ("rect-rect", "diagonal", "", "x_shadows = have a gap, y_shadows = have a gap"),
    ("rect-rect", "touching", "", "relation = touching, hit = true, shared_size = 0 × 50"),
    ("rect-rect", "overlapping", "", "relation = overlapping, contains = false"),
    ("rect-rect", "overlapping", "corners-only", "wrong = false"),
    ("rect-rect", "inside", "", "relation = inside, contains = true"),
    ("rect-rect", "cross", "corners-only", "corners_inside = 0, hit = false"),
    ("circles", "rim", "", "left_side = 2500, right_side = 2500, hit = true"),
    ("circles", "touching", "", "dx = 80, dy = 60, distance = 100, reach = 100, hit = true"),
    ("circles", "inside", "", "hit = true"),
    ("circles", "same", "", "distance = 0, hit = true"),
    ("circles", "deep", "unsquared", "hit = true"),
    ("circles", "far", "overflow", "dx = 50000, reach = 20, left_side = -1794967296"),
    ("circles", "nearer", "overflow", "wrong = false"),
    ("circle-rect", "touching", "", "x = 13, y = 14, radius = 5, distance = 5, hit = true"),
    ("circle-rect", "near", "", "x = 14, y = 14, hit = false, region = corner"),
    ("circle-rect", "edge", "grown-box", "wrong = false, region = edge"),
    ("circle-rect", "inside", "", "distance = 0, region = inside"),
    ("tiles", "start", "", "level_tiles = 55, scanned = 42, column = 3, row = 1, hit = false"),
    ("tiles", "wall", "", "hit = true"),
    ("tiles", "away", "", "scanned = 55"),
    ("tiles", "resting", "", "hit = false, covered = 4"),
    ("tiles", "sunk", "", "hit = true, covered = 6"),
    ("tiles", "one", "truncating", "x = -1, column = 0, true_column = -1"),
    ("tiles", "sixteen", "truncating", "x = -16, column = -1, true_column = -1"),
    ("tiles", "seventeen", "truncating", "x = -17, column = -1, true_column = -2"),
    ("segments", "right", "", "side = on the right"),
    ("segments", "left", "", "side = on the left"),
    ("segments", "beyond", "", "cross = 0, hit = false"),
    ("segments", "crossing", "", "hit = true"),
    ("segments", "short", "", "hit = false"),
    ("segments", "parallel", "", "hit = false"),
    ("segments", "overlapping", "", "collinear = true, hit = true"),
    ("segments", "in_line", "", "collinear = true, hit = false"),
    ("segments", "past", "", "hit = false"),
    ("segments", "wide", "", "hit = false"),
    ("segments", "spent", "", "hit = false"),
    ("segments", "inside", "", "t = 0"),
    ("segments", "within", "", "t = 0"),
    ("segments", "hidden", "", "hit = true"),
    ("segments", "seen", "", "hit = false"),
    ("segments", "level", "zero-times-infinity", "hit = true, wrong = false"),
    ("segments", "above", "zero-times-infinity", "hit = false, wrong = false"),
    ("polygons", "apart", "", "hit = false, boxes_hit = true, shadows = overlap"),
    ("polygons", "overlapping", "", "hit = true, axes = 8, tried = 8"),
    ("polygons", "planks", "", "hit = false, boxes_hit = true"),
    ("polygons", "crossed", "", "hit = true"),
    ("polygons", "near", "", "hit = false"),
    ("polygons", "on_edge", "", "hit = true"),
    ("polygons", "inside", "", "hit = true"),
    ("polygons", "on_arm", "concave", "hit = true, wrong = false"),
    ("response", "side", "", "normal_x = -1, depth = 30"),
    ("response", "top", "overlap-length", "normal_y = -1, wrong = false"),
    ("response", "same", "", "normal_y = -1, depth = 70"),
    ("response", "leaving", "", "bounce_x = 80, bounce_y = -50"),
    ("response", "deep", "always-bounce", "stuck = true"),
    ("response", "deep", "", "stuck = false"),
    ("response", "shallow", "always-bounce", "stuck = false, wrong = false"),
    ("tunnelling", "calm", "", "variable = hits"),
    ("tunnelling", "spike", "", "variable = goes through, fixed = hits, substeps = hits"),
    ("tunnelling", "fast", "", "fixed = goes through, substeps = goes through, swept = hits"),
    ("tunnelling", "wall", "", "t = 0.45"),
    ("tunnelling", "sliding", "", "hit = false"),
    ("tunnelling", "sunk", "", "t = 0"),
    ("tunnelling", "square", "centre-only", "t = 0.5"),
    ("tunnelling", "square", "", "t = 0.41"),
    ("tunnelling", "guess", "", "tick_stride = 18, thickness = 6"),
    ("platformer", "hop", "", "end_row = 6"),
    ("platformer", "lagging", "", "has_flag = true"),
    ("platformer", "rightward", "seam", "snags = 0"),
    ("broad-phase", "all", "", "all_tests = 66"),
    ("broad-phase", "hundred", "", "all_tests = 4,950"),
    ("screen-colour", "open", "", "hit = false, wrong = false"),
    ("screen-colour", "wall", "", "hit = true, wrong = false"),
    ("screen-colour", "deep", "", "hit = true, wrong = false"),
    ("compound", "one", "", "mask_wrong = 0"),
    ("compound", "near", "", "hit = false, tests = 6"),
    ("compound", "wing", "", "hit = true"),
    ("pixel-masks", "boxes", "", "hit = true, area = 0"),
    ("pixel-masks", "near", "", "hit = false, box_pixels = 162, scanned = 162"),
    ("pixel-masks", "apart", "", "scanned = 0"),
    ("pixel-masks", "hole", "", "hit = false, box_pixels = 256"),
    ("pixel-masks", "one", "", "hit = true, area = 1"),
    ("bit-masks", "hit", "", "hit = true"),
    ("bit-masks", "near", "", "hit = false"),
    ("bit-masks", "hole", "", "pixel_comparisons = 900, mask_comparisons = 30"),
    ("bit-masks", "hole", "", "picture_bytes = 19984, mask_bytes = 752"),
    ("bit-masks", "wide", "", "a_width = 84, hit = true"),
    ("frame-rate", "frames", "", "target = 500, fast = 10000, middling = 625, slow = 100"),
    ("frame-rate", "by_time", "", "fast = 500, middling = 500, slow = 500"),
    ("frame-rate", "deadline", "", "fast = 477, middling = 313, slow = 100"),
    ("frame-rate", "catching", "", "fast = 477, middling = 477, slow = 477"),
    ("frame-rate", "steady", "", "fast = 500, middling = 500, slow = 500"),
    ("frame-rate", "catching", "same-now", "fast = 477, middling = 313, slow = 100"),
    ("frame-rate", "costly", "", "fast = 500, middling = 500, slow = 500"),
    ("spiral", "light", "", "settles = settle at 20\u{a0}ms, mean_ms = 20"),
    ("spiral", "heavy", "", "settles = never settle, first_ticks = 1, 2, 4, 8, 16"),
    ("spiral", "guarded", "", "max_frame_ms = 250, guarded_ticks = 25, unguarded_ticks = 132"),
    ("spiral", "hidden", "", "guarded_ticks = 25, unguarded_ticks = 502"),
    ("interpolation", "slow", "", "step_hz = 4"),
    ("interpolation", "beat", "", "step_hz = 60, frame_hz = 59.94, beat_s = 16.7"),
    ("clocks", "counting", "", "percent = 64"),
    ("clocks", "coarse", "", "shortest_ms = 0, longest_ms = 16"),
    ("clocks", "middling", "", "shortest_ms = 10, longest_ms = 15"),
    ("clocks", "fine", "", "shortest_ms = 11, longest_ms = 12"),
    ("clocks", "day", "", "days = 1, float_step_ms = 7.8, shortest_ms = 7.8, longest_ms = 15.6"),
    ("clocks", "wrap", "", "wrap_days = 49.7, before = 4294967290, after = 10, across = 16"),
    (
        "input",
        "plain",
        "per-frame",
        "first_frames = 4, 4, 4, 25, first_ticks = 0, 0, 1, 2, shots = 1",
    ),
    ("input", "early", "per-frame", "presses = 1, shots = 0, lost = 1, extra = 0"),
    ("input", "late", "per-frame", "presses = 1, shots = 2, lost = 0, extra = 1"),
    ("input", "both", "", "presses = 2, shots = 2, lost = 0, extra = 0"),
    ("fixed-step", "coast", "", "variable = 10.00, fixed = 10.00, exact = 10.00"),
    (
        "fixed-step",
        "strides",
        "",
        "frame_hz = 10, variable = 2.00, step_hz = 20, fixed = 2.25, exact = 2.50",
    ),
    ("fixed-step", "spring", "", "variable = 14.85, fixed = 1.00"),
    (
        "fixed-step",
        "ease",
        "rate-times-dt",
        "frame_hz = 2, variable = 25.00, step_hz = 4, fixed = 31.64",
    ),
    ("fixed-step", "ease", "", "variable = 36.79, fixed = 36.79, exact = 36.79"),
];

/// A value may itself be a list with commas.
fn split(mut pairs: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    while let Some((before, value)) = pairs.rsplit_once(" = ") {
        let (rest, name) = before.rsplit_once(", ").unwrap_or(("", before));
        found.push((name, value));
        pairs = rest;
    }
    assert!(!found.is_empty());
    found
}

#[test]
fn every_claim_holds() {
    let mut faults = Vec::new();
    for (slug, scene, bug, pairs) in CLAIMS {
        let lesson = COURSE[find(slug).unwrap()].lesson();
        let setup = &lesson.scenes.iter().find(|preset| preset.name == *scene).unwrap().setup;
        let named_bug = lesson.steps[0].topic.vocabulary.bug_names().find(|known| known == bug);
        assert_eq!(named_bug.is_none(), bug.is_empty());
        let facts = (lesson.steps[0].topic.facts_of)(setup, named_bug).unwrap();
        for (name, expected) in split(pairs) {
            let found = facts.get(name).unwrap().value.to_string();
            if found != expected {
                faults.push(format!("{slug}, {scene}: {name} is {found}, not {expected}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_classic_bug_fails_on_its_scene_and_the_correct_code_does_not() {
    for entry in COURSE {
        let lesson = entry.lesson();
        for bug in entry.topic.vocabulary.bug_names() {
            let step = lesson.steps.iter().find(|step| step.bug == Some(bug)).expect(bug);
            let is_wrong = |bug| {
                let facts = (entry.topic.facts_of)(&lesson.scenes[step.scene].setup, bug).unwrap();
                facts.get("wrong").unwrap().value == true.into()
            };
            assert!(is_wrong(Some(bug)) && !is_wrong(None), "{}", bug);
        }
    }
}

#[test]
fn the_pixel_that_the_bitwise_bug_misses_has_colours_one_and_two() {
    let screen = crate::screen::Screen::at("pixel-masks", 6);
    screen.assert_says("0001 & 0010 = 0000");
}
