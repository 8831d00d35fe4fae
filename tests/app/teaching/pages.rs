//! The book and the worksheets, as the commands write them. `tests/browser/` reads them in a browser.

use std::collections::BTreeMap;

use hitlab::internal::{Target, catalogue, link};

use super::{LESSON, file};
use crate::command_line::hitlab;

/// Each page of the book of these lesson files, by its name.
fn book(lessons: &[(&str, &str)], flags: &[&str]) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("pages");
    let files = lessons.iter().map(|(name, text)| file(folder.path(), name, text));
    let paths: Vec<String> =
        [pages.clone()].into_iter().chain(files).map(|path| path.display().to_string()).collect();
    let arguments =
        ["book"].into_iter().chain(paths.iter().map(String::as_str)).chain(flags.iter().copied());
    let ran = hitlab(&arguments.collect::<Vec<_>>(), "");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let page = |entry: std::fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
    };
    std::fs::read_dir(pages).unwrap().map(Result::unwrap).map(page).collect()
}

/// What is left of a page without its tags.
fn words(page: &str) -> String {
    let body = page.split_once("<body>").unwrap().1;
    body.split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
        .collect::<String>()
        .replace('\u{a0}', " ")
}

fn sheet(arguments: &[&str]) -> String {
    let ran = hitlab(&[&["worksheet"], arguments].concat(), "");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    ran.out
}

#[test]
fn a_page_has_the_words_with_their_numbers_the_figures_and_the_code_with_its_values() {
    let page = &book(&[("bat.md", LESSON)], &["--language", "javascript"])["bat.html"];
    let text = words(page);
    for wanted in [
        "The reach is 50.",
        "Shapes: a (x 150, y 95, radius 30); b (x 300, y 60, radius 20). Verdict: Miss",
        "function circleCircle(a, b)",
        "const reach = a.radius + b.radius;50",
        "function is_over(ball, bat)",
        "Not quite.",
    ] {
        assert!(text.contains(wanted), "`{wanted}` is not in {text}");
    }
    assert!(page.contains("<ol start=\"1\"") && page.contains("<th scope=\"col\">Shape</th>"));
    assert!(!page.contains("<script") && !text.contains("Reset"));
}

#[test]
fn the_link_under_a_figure_opens_its_step() {
    let page =
        &book(&[("bat.md", LESSON)], &["--site", "https://school.example/hitlab/"])["bat.html"];
    let section = page.split_once("<section id=\"the-bat\"").unwrap().1;
    let address =
        section.split_once("class=\"live\" href=\"").unwrap().1.split_once('"').unwrap().0;
    assert!(address.starts_with("https://school.example/hitlab/#scene="));
    let Ok(Target::Visit(visit)) = link::read(address, &catalogue()) else { panic!("{address}") };
    assert!(
        matches!(visit.opening, hitlab::internal::Opening::Scene(saved) if saved.step == "the-bat")
    );
}

#[test]
fn a_teachers_text_stays_text() {
    let evil = "<script>alert(1)</script>\"><img src=x>";
    let text = format!(
        "+++\ntitle = '{evil}'\nsummary = '{evil}'\n+++\n## A {evil}\n<!-- panel = \"circles\" -->\n\n{evil}\n\nA {evil} `{evil}` \
         [x](https://example.org/\"onclick=\"alert(1))\n\n```\n{evil}\n```\n\n### Right: <img src=x>\n\n### Wrong: No\n"
    );
    let folder = tempfile::tempdir().unwrap();
    let path = file(folder.path(), "evil.md", &text);
    let sheets = [sheet(&[path.to_str().unwrap()]), sheet(&[path.to_str().unwrap(), "--key"])];
    let pages = book(&[("evil.md", &text)], &[]);
    assert!(pages["evil.html"].contains("&#60;script&#62;alert(1)"));
    for page in pages.values().chain(&sheets) {
        assert!(!page.contains("<script") && !page.contains("<img") && !page.contains("\"onclick"));
    }
}

#[test]
fn each_file_gets_a_page_of_its_own_whatever_it_is_called() {
    let pages = book(
        &[("index.md", "# Same\nOne"), ("A b.md", "# Same\nTwo"), ("a-b.md", "# Same\nThree")],
        &[],
    );
    assert_eq!(
        Vec::from_iter(pages.keys()),
        ["a-b-2.html", "a-b.html", "glossary.html", "index-2.html", "index.html"]
    );
    assert!(
        pages["index.html"].contains("href=\"index-2.html\"")
            && words(&pages["a-b-2.html"]).contains("Three")
    );
}

#[test]
fn a_paragraph_runs_the_way_that_most_of_its_letters_do() {
    let text = "+++\ntitle = \"درس\"\nlang = \"ar\"\n+++\n## One\n\nمرحبا means hello.\n\nSAT اختبار المحور الفاصل";
    let page = &book(&[("t.md", text)], &[])["t.html"];
    assert!(page.contains("<html lang=\"ar\">") && page.contains("<h1 dir=\"rtl\">"));
    assert!(page.contains("<p dir=\"ltr\">مرحبا") && page.contains("<p dir=\"rtl\">SAT"));
}

#[test]
fn a_seed_gives_one_sheet_and_its_key_answers_the_same_questions() {
    let questions = sheet(&["circles", "rect-rect", "--seed", "7"]);
    assert_eq!(questions, sheet(&["circles", "rect-rect", "--seed", "7"]));
    let asked = |page: &str| {
        Vec::from_iter(
            page.split("</h2>").skip(1).map(|item| item.split_once("<ul").unwrap().0.to_owned()),
        )
    };
    assert_ne!(asked(&questions), asked(&sheet(&["circles", "rect-rect", "--seed", "8"])));
    let key = sheet(&["circles", "rect-rect", "--seed", "7", "--key"]);
    assert_eq!((asked(&key).len(), asked(&key)), (6, asked(&questions)));
    assert_eq!(
        [key.matches("<li class=\"right\"").count(), key.matches("<div class=\"working\"").count()],
        [6, 6]
    );
    for giveaway in
        ["<li class=\"right\"", "<div class=\"working\"", "Verdict: Hit", "Verdict: Miss"]
    {
        assert!(!questions.contains(giveaway), "{giveaway}");
    }
}

#[test]
fn a_teachers_sheet_has_their_own_questions_and_a_lesson_with_none_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = file(folder.path(), "bat.md", LESSON);
    let [questions, key] = [&[][..], &["--key"]]
        .map(|flags| words(&sheet(&[&[path.to_str().unwrap()], flags].concat())));
    for (question, answer) in [
        ("Which test takes", "four comparisons"),
        ("Why is a hitbox", "feels fair"),
        ("def is_over", "return bat.left"),
    ] {
        assert!(
            questions.contains(question) && !questions.contains(answer) && key.contains(answer),
            "{question}"
        );
    }
    let ran =
        hitlab(&["worksheet", file(folder.path(), "t.md", "# T\nWords").to_str().unwrap()], "");
    assert!(ran.status == Some(1) && ran.err.contains("has no prediction"), "{}", ran.err);
}
