//! What the lessons' prose and scene labels claim, checked against the running code.

use hitlab::panels::registry::{COURSE, find};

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

#[test]
fn every_claim_holds() {
    let mut faults = Vec::new();
    for (slug, scene, bug, pairs) in CLAIMS {
        let lesson = COURSE[find(slug).unwrap()].lesson();
        let setup = &lesson.scenes.iter().find(|preset| preset.name == *scene).unwrap().setup;
        let named_bug = lesson.subject.vocabulary.bugs.iter().find(|known| known.name == *bug);
        assert_eq!(named_bug.is_none(), bug.is_empty());
        let facts = (lesson.subject.facts_of)(setup, named_bug).unwrap();
        for (name, expected) in pairs.split(", ").map(|pair| pair.split_once(" = ").unwrap()) {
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
        for bug in entry.subject.vocabulary.bugs {
            let step = lesson.steps.iter().find(|step| step.bug == Some(bug)).expect(bug.name);
            let is_wrong = |bug| {
                let facts =
                    (entry.subject.facts_of)(&lesson.scenes[step.scene].setup, bug).unwrap();
                facts.get("wrong").unwrap().value == true.into()
            };
            assert!(is_wrong(Some(bug)) && !is_wrong(None), "{}", bug.name);
        }
    }
}

#[test]
fn the_pixel_that_the_bitwise_bug_misses_has_colours_one_and_two() {
    let screen = crate::screen::Screen::at("pixel-masks", 6);
    screen.assert_says("0001 & 0010 = 0000");
}
