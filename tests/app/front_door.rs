//! The menu's cards, its search, and the first screen.

use egui::{Event, Key, Role};
use hitlab::internal::{App, COURSE, NoStorage};

use crate::screen::{LAPTOP, Screen};

fn search(screen: &mut Screen, words: &str) {
    screen.click("Lessons");
    screen.0.event(Event::Text(words.to_owned()));
    screen.settle();
}

#[test]
fn a_symptom_or_a_title_leads_to_where_it_is_explained() {
    let mut screen = Screen::at("start", 2);
    for (words, address) in [
        ("goes through the wall", "tunnelling"),
        ("too fast on my other screen", "frame-rate"),
        ("game too fast", "frame-rate"),
        ("game is too fast on my friends pc", "frame-rate"),
        ("which side did I hit", "response/which-side"),
        ("stuck in the paddle", "response/always-bounce"),
        ("Why am I faster on the diagonal?", "vectors"),
        ("my bullets go thru walls", "tunnelling"),
        ("colision not working", "point-rect"),
        ("my collisions don't work", "point-rect"),
        ("collision only works sometimes", "tunnelling"),
        ("jump doesnt work", "platformer"),
        ("why is my game so slow", "spiral"),
        ("game is laggy", "spiral"),
        ("bulet", "tunnelling"),
        ("colliderect", "rect-rect"),
        ("SPIRAL", "spiral"),
        ("tunneling", "tunnelling"),
        ("reading the sreen", "screen-colour"),
        ("polyg", "polygons"),
        ("move_toward", "write-move-toward"),
    ] {
        search(&mut screen, words);
        screen.press(Key::Enter);
        assert_eq!(screen.address().trim_end_matches("/opener"), address, "{words}");
    }
}

#[test]
fn the_usual_words_are_found_as_terms() {
    let mut screen = Screen::at("start", 2);
    for word in [
        "vector",
        "hitbox",
        "hit box",
        "AABB",
        "delta time",
        "lerp",
        "dot product",
        "raycast",
        "SAT",
        "vsync",
    ] {
        search(&mut screen, word);
        let found = screen.names(Role::MenuItem);
        assert!(found.iter().take(2).any(|name| name.ends_with("(glossary)")), "{word}: {found:?}");
        screen.press(Key::Escape);
    }
}

#[test]
fn a_search_that_finds_nothing_says_so_and_goes_nowhere() {
    for words in ["zebra pancakes", "?!", "Ωμέγα"] {
        let mut screen = Screen::at("start", 2);
        search(&mut screen, words);
        screen.assert_says("Nothing was found");
        screen.press(Key::Enter);
        assert_eq!(screen.place(), "start/2");
    }
}

#[test]
fn a_card_gives_the_time_the_progress_and_what_the_lesson_builds_on() {
    let mut screen = Screen::at("start", 2);
    screen.click("Lessons");
    for words in ["Point in a rectangle", "10 min", "0 of 10 done", "Builds on: Two questions"] {
        screen.assert_says(words);
    }
}

#[test]
fn a_lesson_has_a_time_and_builds_only_on_those_before_it() {
    for (index, entry) in COURSE.iter().enumerate() {
        let overview = entry.overview();
        assert!(overview.minutes.is_some() && (index == 0 || !overview.builds_on.is_empty()));
        for slug in &overview.builds_on {
            let is_earlier = COURSE[..index].iter().any(|earlier| earlier.slug() == slug);
            assert!(is_earlier, "{} builds on {slug}", entry.slug());
        }
    }
}

#[test]
fn the_first_screens_have_live_values_at_once() {
    let mut screen = Screen::of(App::new(Box::new(NoStorage)), LAPTOP);
    screen.assert_says("Coins so far: ");
    screen.press_in_one_frame("Next →");
    screen.0.step();
    assert!(screen.names(Role::Code).iter().any(|line| line.contains(" · ")));
}

#[test]
fn in_the_first_lesson_a_hit_stays_in_the_code_for_long_enough_to_read() {
    let mut screen = Screen::sized("start/two-questions", crate::screen::LAPTOP);
    let says_true = |_: &u8| {
        screen.play_for(0.1);
        screen.texts().iter().any(|text| text.text == "True")
    };
    let tenths = (0..40).filter(says_true).count();
    assert!((5..35).contains(&tenths), "{tenths}");
}

#[test]
fn no_two_results_have_the_same_title() {
    let mut screen = Screen::at("start", 2);
    search(&mut screen, "godot");
    let titles = screen.names(Role::MenuItem);
    let different: std::collections::BTreeSet<&String> = titles.iter().collect();
    assert!(titles.len() > 4 && different.len() == titles.len(), "{titles:?}");
}
