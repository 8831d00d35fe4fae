use hitlab::internal::shown::FUNCTIONS;
use hitlab::internal::{
    COURSE, FileError, Language, Lesson, Step, Task, catalogue, code_text, summary,
};

fn read(text: &str) -> Result<Lesson, FileError> {
    catalogue().own(text)
}

const SMALL: &str = r#"+++
title = "Small"
panel = "circles"
[scenes]
one = { a = [0, 0, 5], b = [3, 4, 1.5] }
+++

## First
<!-- scene = "one" -->

[It](#a) reaches {reach}.
"#;

#[test]
fn every_lesson_has_a_few_steps_and_uses_all_of_its_scenes_and_layers() {
    for entry in COURSE {
        let lesson = entry.lesson();
        let taught = lesson.numbered_steps().iter().filter(|step| step.task.is_none()).count();
        assert!((5..=11).contains(&taught), "{}", entry.slug());
        assert!(lesson.steps[0].is_opener, "{}", entry.slug());
        assert_eq!(lesson.warnings, [], "{}", entry.slug());
        // A teacher's lesson may use any step, and numbers it in its own way.
        let words = entry.text.to_lowercase().replace('\n', " ");
        assert!(
            (1..=9).all(|number| !words.contains(&format!(" step {number}"))),
            "{}",
            entry.slug()
        );
        for (index, scene) in lesson.scenes.iter().enumerate() {
            let is_used = lesson
                .steps
                .iter()
                .any(|step| step.scene == index || step.presets.contains(&index));
            let solves = |step: &Step| matches!(&step.task, Some(Task::Challenge(it)) if it.solution == index);
            let is_quoted = entry.text.contains(&format!("{{{}.", scene.name));
            assert!(
                is_used || is_quoted || lesson.steps.iter().any(solves),
                "{}: scene {}",
                entry.slug(),
                scene.name
            );
        }
        for layer in entry.topic.vocabulary.layer_names() {
            assert!(
                lesson.steps.iter().any(|step| step.layers.contains(&layer)),
                "{}: layer {layer}",
                entry.slug()
            );
        }
    }
}

/// The walk through the lessons checks what is drawn. This covers code that has to be opened.
#[test]
fn every_character_of_the_shown_code_has_a_glyph() {
    let mut fonts =
        egui::epaint::text::Fonts::new(Default::default(), hitlab::internal::font_definitions());
    for (function, language) in
        FUNCTIONS.iter().flat_map(|function| Language::ALL.map(|language| (function, language)))
    {
        let source = &code_text(function.name, language).source;
        assert!(source.is_ascii(), "the code view lays {} out by bytes", function.name);
        assert!(fonts.has_glyphs(&hitlab::internal::mono(14.0), &source.replace('\n', "")));
    }
}

#[test]
fn the_fonts_keep_what_a_teacher_may_write() {
    let mut fonts =
        egui::epaint::text::Fonts::new(Default::default(), hitlab::internal::font_definitions());
    for text in ["Größe, łódź, Việt, ɛɔɗɓə", "Εὐκλείδης", "Ґрунт, ёж", "⌘ ⌫ ⏎ ① ≤ √ ² € ✓"]
    {
        assert!(fonts.has_glyphs(&egui::FontId::proportional(14.0), text), "{text}");
    }
    assert!(fonts.has_glyphs(&hitlab::internal::mono(14.0), "⌊x⌋ ⟨a⟩ ─┼"));
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    for entry in COURSE {
        let outline = |lesson: Lesson| -> Vec<_> {
            lesson
                .steps
                .into_iter()
                .map(|step| (step.title, step.scene, step.layers, step.prose.len()))
                .collect()
        };
        let windows = format!("\u{feff}{}", entry.text.replace('\n', "\r\n"));
        assert_eq!(outline(read(&windows).unwrap()), outline(entry.lesson()));
    }
}

#[test]
fn a_fault_is_reported_with_its_line_and_cause() {
    assert!(read(SMALL).is_ok());
    for (right, wrong, line, cause) in [
        ("\"circles\"", "\"cirles\"", 3, "unknown panel `cirles`"),
        ("title", "titel", 2, "unknown key `titel`"),
        ("b = [", "c = [", 5, "unknown key `c`"),
        ("1.5", "-1", 5, "`b.radius` is -1"),
        ("1.5", "nan", 5, "`b.radius` is NaN"),
        (", 1.5", "", 5, "expected 3 numbers"),
        ("scene = \"one\"", "scene = \"two\"", 9, "unknown scene `two`; expected one of: one"),
        ("scene = \"one\"", "secne = \"one\"", 9, "unknown key `secne`"),
        ("\"one\" -->", "\"one\"\nshow = [\"x\"] -->", 10, "unknown layer `x`"),
        ("#a", "#c", 11, "unknown part `c`"),
        ("{reach}", "{raech}", 11, "unknown fact `raech`"),
        ("#a", "javascript:alert(1)", 11, "a link starts with `https://` or `http://`"),
        ("#a", "file:///notes.txt", 11, "a link starts with `https://` or `http://`"),
        ("[It]", "- a\n  - b\n    - c\n      - d\n        - [It]", 15, "the depth of a list"),
        ("{reach}", "{reach", 11, "no `}`"),
        ("\"one\" -->", "“one” -->", 9, "quotes are curly"),
        ("[It]", "##\u{a0}Next\n[It]", 11, "an ordinary space"),
        ("scene = \"one\"", "scene = far", 9, "text goes in \"quotes\""),
    ] {
        let error = read(&SMALL.replace(right, wrong)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn stars_that_multiply_stay_and_one_name_needs_no_list() {
    let text = SMALL
        .replace("reaches", "dx*dx + dy*dy, x**2 + y**2, *and*")
        .replace(" -->", "\nshow = \"reach\" -->");
    let read = summary(&read(&text).unwrap());
    assert!(
        read.contains("dx*dx + dy*dy, x**2 + y**2, and {reach}")
            && read.contains("show = [\"reach\"]"),
        "{read}"
    );
}

#[test]
fn a_lesson_that_would_be_slow_to_open_is_refused() {
    let scene = |name| {
        format!(
            "s{name} = {{ art = {{ kind = \"ring\", width = 256 }}, circles = 12, shot = [0, 0] }}\n"
        )
    };
    let text = format!(
        "+++\ntitle = \"T\"\npanel = \"compound\"\n[scenes]\n{}+++\n## A",
        (0..3).map(scene).collect::<String>()
    );
    assert!(read(&text).unwrap_err().cause.contains("would take too long"));

    for (panel, scene) in
        [("broad-phase", "count = 100000"), ("platformer", "step_ms = 1, keys = [[60000, \"\"]]")]
    {
        let lesson = |count| {
            let scenes: String =
                (0..count).map(|name| format!("s{name} = {{ {scene} }}\n")).collect();
            format!(
                "+++\ntitle = \"T\"\npanel = \"{panel}\"\n[scenes]\n{scenes}+++\n## A\n<!-- scene = \"s0\" -->"
            )
        };
        assert!(read(&lesson(5)).is_ok());
        assert!(read(&lesson(50)).unwrap_err().cause.contains("would take too long"));
    }
}

#[test]
fn a_slip_in_the_settings_is_put_in_plain_words_on_its_own_line() {
    for (typed, cause) in [
        (r#"id = "one"#, r#"has no " at its end"#),
        ("id = 'one", "has no ' at its end"),
        (r#"id = one""#, "has none at its start"),
        ("id = one", "text goes in \"quotes\""),
        ("id = two", "text goes in \"quotes\""),
        (r#"id = "a\q""#, "typed twice"),
        ("id == 'one'", "just one ="),
        ("id: 'one'", "a name, an = and a value"),
        ("id = 'one', bug = 'overflow'", "a line of its own"),
        ("id = 3", "expected text in \"quotes\""),
        ("panel = 'tiles'", "given twice"),
        ("shwo = 'reach'", "unknown key `shwo`; did you mean `show`?"),
        ("open_code = 'yes'", "`true` or `false`, with no quotes"),
        ("show = ['reach'", "has no ] at its end"),
        ("show = ['reach'\nid = 'one'", "this line ends too soon"),
        ("show = ['reach\nid = 'one'", "this line ends too soon"),
        ("show = ['reach' 'ship']", "a comma is missing"),
        ("scene = { a = [1, 2, 3]", "a { with no }"),
        ("scene = { a = (1, 2, 3) }", "a list of numbers goes in [ ]"),
        ("scene = { a = [1, 2, .5] }", "as in 0.5"),
        ("scene = { a = [1, 2, 3] }", "in the scene: the key `b` is missing"),
        ("show = ['reach'\n# a note\nid = 'one'", "this line ends too soon"),
        ("scene.a = [180 80, 70]", "a comma is missing between two numbers"),
        ("scene.a = (180, 80, 70)", "a list goes in [ ]"),
        ("scene.a = [03, 1, 2]", "does not start with a 0"),
        ("scene.a = [3., 1, 2]", "a digit after its point"),
        ("show =", "no value after the ="),
        ("id = \"one”", "quotes are curly"),
        ("show = [\"reach”]", "quotes are curly"),
        ("show = [\"reach]", "has no \" at its end"),
        ("id = \"say \"hit\" here\"", "inside a text is typed \\\""),
        ("id = 3-body", "text goes in \"quotes\""),
        ("open_code = true\t-->Words", "nothing may follow `-->`"),
        ("scene = { a = 5 }", "`a`: expected a list in [ ]"),
        ("scene = { a = [1, 2, 'x'] }", "`a[2]`: expected a number, in digits"),
    ] {
        let error = read(&format!("# T\n## A\n<!--\npanel = 'circles'\n{typed}\n-->")).unwrap_err();
        assert!(error.line == 5 && error.cause.contains(cause), "{typed}: {error}");
    }
}

#[test]
fn a_comment_or_a_choice_that_has_lost_a_sign_is_pointed_out() {
    for (typed, line, cause) in [
        ("## A<!--\npanel = 'circles'\n-->", 2, "this heading has run into its settings"),
        ("## A <!-- panel = 'circles' -->", 2, "this heading has run into its settings"),
        ("## A\npanel = 'circles'\n-->", 4, "this `-->` closes nothing"),
        ("## A\n<!-- ask Sam\nWords\n## B\n<!-- a note -->", 3, "no `-->` before the next"),
        ("## A\n### Right: 1\n### Wrong: 2\n## Wrong: 3", 5, "to make it a choice"),
    ] {
        let warning = read(&format!("# T\n{typed}")).unwrap().warnings.remove(0);
        assert!(warning.line == line && warning.cause.contains(cause), "{typed}: {warning}");
    }
    let error = read("# T\n## A\n<!-- note\n## B\n<!-- panel = 'none' -->").unwrap_err();
    assert!(error.line == 3 && error.cause.contains("no `-->` before the next"), "{error}");
    assert_eq!(read("# T\n## A\nGo from a --> b, and type `-->`").unwrap().warnings, []);
}
