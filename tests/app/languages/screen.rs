//! The language switch, and all that follows it.

use egui::Key;
use hitlab::internal::{
    App, Block, COURSE, Content, Facts, HomeFolder, Language, NoStorage, Step, Style, Task,
    copy_of, function_names, spelled, with_language,
};

use crate::screen::{LAPTOP, Screen};

fn in_language(address: &str, language: Language) -> Screen {
    Screen::sized(&format!("{address}?language={language}"), LAPTOP)
}

#[test]
fn the_first_screen_offers_every_language_and_the_choice_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let open = || Screen::of(App::new(Box::new(HomeFolder(home.path().to_owned()))), LAPTOP);
    let mut screen = open();
    assert!(Language::ALL.iter().all(|language| screen.has_button(language.title())));
    screen.click("C#");
    let mut screen = open();
    screen.follow("circles/no-square-root");
    assert!(screen.code_line("float dx = b.Center.X - a.Center.X;").ends_with("100"));
}

#[test]
fn the_default_is_python_and_a_choice_shows_in_the_same_frame() {
    let mut screen = Screen::of(App::new(Box::new(NoStorage)), LAPTOP);
    screen.follow("point-rect/bullet");
    screen.open_code();
    assert!(screen.code_line("return (point.x >= rect.left").ends_with("100 >= 180 · False"));
    assert!(screen.code_line("and point.x <= rect.right").ends_with("skipped"));
    screen.click("Choose a language");
    screen.press_in_one_frame("JavaScript");
    assert!(screen.code_line("return point.x >= rect.left").ends_with("100 >= 180 · false"));
}

#[test]
fn a_link_suggests_a_language_and_leaves_an_earlier_choice_in_the_store() {
    let home = tempfile::tempdir().unwrap();
    let open = || Screen::of(App::new(Box::new(HomeFolder(home.path().to_owned()))), LAPTOP);
    let mut screen = open();
    screen.follow("<https://school.example/#circles/no-square-root?language=gdscript>.");
    assert!(screen.code_line("var dx").ends_with("100"));
    screen.follow("#?language=cpp");
    assert!(screen.code_line("float dx").ends_with("100"));
    assert!(open().code_line("var dx").ends_with("100"));
    screen.follow("tiles?language=cobol");
    screen.assert_says("unknown language `cobol`; the languages are python, ");
}

#[test]
fn values_stepping_and_open_work_in_every_language() {
    for language in Language::ALL {
        let mut screen = in_language("bit-masks/strips", language);
        screen.open_code();
        screen.click_first(&format!("Open {}", spelled("shifted_row", language)));
        let shift = format!("{} =", spelled("shift", language));
        assert!(screen.code_line(&shift).ends_with(" · 59"), "{language}");
        (0..7).for_each(|_| screen.click("Previous line"));
        assert!(!screen.code_line(&shift).contains(" · "), "{language}");
        assert!(screen.has_button(&format!("← {}", spelled("masks_hit", language))));
    }
}

#[test]
fn prose_and_figure_spell_code_as_the_language_does() {
    let mut screen = in_language("bit-masks/shift-and", Language::JavaScript);
    screen.assert_says("rowB: >> 13");
    screen.press(Key::PageDown);
    screen.assert_says("rowA & rowB");
    screen.follow("point-rect/four-edges?language=python");
    screen.assert_says("joins them with and.");
    screen.assert_says("x >= left: True");
    assert!(!screen.says("Rust"));
    screen.follow("?language=rust");
    screen.assert_says("Rust returns a function’s last value");
}

#[test]
fn an_overflow_is_shown_in_a_language_that_has_it_and_copied_as_shown() {
    let mut screen = in_language("circles/overflow", Language::Python);
    screen.open_code();
    screen.assert_says("Python's whole numbers never overflow, so this is in C#.");
    assert!(screen.code_line("int dx2 = dx * dx;").contains("-1794967296"));
    assert!(screen.copied_by("Copy").contains("#     int dx2 = dx * dx;"));
    screen.press(Key::PageDown);
    assert!(!screen.says("so this is in"));
}

#[test]
fn the_export_starts_in_the_learners_language() {
    let mut screen = in_language("compound/own-ship", Language::GdScript);
    screen.click("Export…");
    screen.wait_for("static func ship_circles_hit");
}

/// All of a step's text, with its hints and explanations.
fn blocks_of(step: &Step) -> Vec<&Block> {
    let of_task: Vec<_> = match &step.task {
        Some(Task::Prediction(choices)) => {
            choices.iter().flat_map(|choice| &choice.explanation).collect()
        }
        Some(Task::Challenge(challenge)) => {
            challenge.hint.iter().chain(&challenge.solved_text).collect()
        }
        Some(Task::OpenQuestion) | None => Vec::new(),
    };
    step.prose.iter().chain(of_task).collect()
}

fn texts_of<'a>(block: &'a Block, facts: &'a Facts) -> Vec<(Style, &'a str)> {
    let spans = block.spans_for(facts, false).into_iter();
    spans
        .filter_map(|(_, span)| match &span.content {
            Content::Text(text) => Some((span.style, text.as_str())),
            _ => None,
        })
        .collect()
}

#[test]
fn whatever_a_lesson_quotes_is_in_the_code_of_that_language() {
    const ENGINES: [&str; 4] = ["pygame", "Unity", "Godot", "Web pages"];
    let mut screen = Screen::sized("start/1", LAPTOP);
    let mut faults = Vec::new();
    for entry in COURSE {
        screen.follow(entry.slug());
        let lesson = entry.lesson();
        for language in Language::ALL {
            let code = copy_of(&function_names(), language).unwrap();
            let facts = with_language(screen.0.state().current().facts(), language);
            let blocks = lesson.steps.iter().flat_map(blocks_of);
            for block in blocks {
                let texts = texts_of(block, &facts);
                let is_of_engine = texts
                    .first()
                    .is_some_and(|(_, text)| ENGINES.iter().any(|engine| text.starts_with(engine)));
                for (style, text) in texts {
                    let shown = spelled(text, language);
                    // An engine's own names stay as they are, whatever the language.
                    let is_right = if is_of_engine { shown == text } else { code.contains(&shown) };
                    let names_rust = language != Language::Rust
                        && text.contains("Rust")
                        && entry.slug() != "start";
                    if (style == Style::Code && !is_right) || names_rust {
                        faults.push(format!("{} in {language}: {text}", entry.slug()));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
