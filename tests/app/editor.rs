//! Typing Python in the editor.

use egui::{Event, Key, Modifiers};

use crate::screen::{LAPTOP, PHONE, Screen};

fn editor_with(code: &str) -> Screen {
    let mut screen = Screen::sized("write-elapsed", LAPTOP);
    screen.write_code(code);
    screen
}

/// All in one frame, as a fast typist's keys arrive on a slow laptop.
fn type_in(screen: &mut Screen, text: &str) {
    let key = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let event = |letter: char| match letter {
        '\n' => key(Key::Enter),
        '\t' => key(Key::Tab),
        '←' => key(Key::Backspace),
        _ => Event::Text(letter.to_string()),
    };
    screen.0.input_mut().events.extend(text.chars().map(event));
    screen.settle();
}

#[test]
fn a_colon_indents_and_return_else_and_backspace_come_back_out() {
    let mut screen = editor_with("def f(é):");
    type_in(&mut screen, "\nif a:  # so\nx = ':'\nelif b:\nreturn 1\nelse:\ny = 2\n←z = 3\n\tw←←←");
    let expected = "def f(é):\n    if a:  # so\n        x = ':'\n    elif b:\n        return 1\n    else:\n        y = 2\n    z = 3\n";
    assert_eq!(screen.code(), expected);
}

#[test]
fn tab_and_shift_tab_move_the_selected_lines_and_can_be_undone() {
    let mut screen = editor_with("a\n  é\nc\nd");
    screen.press(Key::Home);
    screen.press_with(Modifiers::SHIFT, Key::ArrowUp);
    screen.press_with(Modifiers::SHIFT, Key::ArrowUp);
    screen.press(Key::Tab);
    assert_eq!(screen.code(), "a\n      é\n    c\nd");
    screen.press_with(Modifiers::SHIFT, Key::Tab);
    screen.press_with(Modifiers::SHIFT, Key::Tab);
    assert_eq!(screen.code(), "a\né\nc\nd");
    screen.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(screen.code(), "a\n  é\nc\nd");
    assert_eq!(screen.focused().as_deref(), Some("Your code"));
}

#[test]
fn pasted_tabs_and_odd_spaces_become_spaces() {
    assert_eq!(editor_with("if a:\r\n\tb\u{a0}= 1").code(), "if a:\n    b = 1");
}

#[test]
fn undo_never_brings_in_the_code_of_another_language() {
    let mut screen = editor_with("# Python");
    screen.wait(2.0);
    screen.click("Rhai");
    screen.write_code("// Rhai");
    screen.wait(2.0);
    (0..3).for_each(|_| screen.press_with(Modifiers::COMMAND, Key::Z));
    assert!(screen.code().starts_with("fn elapsed"));
}

#[test]
fn a_phone_has_keys_for_indenting_and_undoing() {
    let mut screen = Screen::sized("write-elapsed", PHONE);
    screen.click("Code");
    screen.write_code("a\nb");
    for (key, code) in [
        ("Indent more", "a\n    b"),
        ("Indent more", "a\n        b"),
        ("Indent less", "a\n    b"),
        ("Undo typing", "a\n        b"),
    ] {
        screen.click(key);
        assert_eq!(
            (screen.code().as_str(), screen.focused().as_deref()),
            (code, Some("Your code"))
        );
    }
    screen.click("Language and versions");
    screen.click("Rhai");
    assert!(screen.code().starts_with("fn elapsed"));
}

#[test]
fn the_rest_of_a_long_line_starts_further_in_than_the_line() {
    let long = "ab + ".repeat(30);
    let screen = editor_with(&format!("def elapsed(a, b):\n    if a:\n        return {long}b"));
    let starts = screen.0.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) if text.galley.text().contains(&long) => Some(&text.galley.rows),
        _ => None,
    });
    let rows = starts.unwrap();
    let start_of_return = rows[2].glyphs[8].pos.x;
    assert!(rows.len() > 3 && rows[3..].iter().all(|row| row.pos.x > start_of_return));
}
