//! Holds the source to the rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use hitlab::internal::COURSE;
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::Visit;

/// Each file below `src/`, with its text.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut files = BTreeMap::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                files.insert(name, fs::read_to_string(path).unwrap());
            }
        }
    }
    files
}

/// Every path such as `crate::ui::Chip` in the code, imports and macros too. Comments are left out.
fn paths(code: TokenStream, prefix: &str, found: &mut Vec<String>) {
    let mut path = String::new();
    for token in code {
        let is_open = path.ends_with("::");
        match token {
            TokenTree::Punct(colon) if colon.as_char() == ':' && !path.is_empty() => path.push(':'),
            TokenTree::Ident(word) if is_open => path += &word.to_string(),
            TokenTree::Ident(word) => {
                found.push(std::mem::replace(&mut path, format!("{prefix}{word}")))
            }
            other => {
                if let TokenTree::Group(group) = other {
                    paths(group.stream(), if is_open { &path } else { "" }, found);
                }
                found.push(std::mem::take(&mut path));
            }
        }
    }
    found.push(path);
}

/// The paths in a file, with each `super::` worked out.
fn paths_in(file: &str, text: &str) -> Vec<String> {
    let mut found = Vec::new();
    paths(text.parse().unwrap(), "", &mut found);
    let module = format!("crate/{}", file.trim_end_matches(".rs").trim_end_matches("/mod"));
    let absolute = |path: String| {
        let mut parents: Vec<&str> = module.split('/').collect();
        let mut rest = path.as_str();
        while let Some(after) = rest.strip_prefix("super::") {
            parents.pop();
            rest = after;
        }
        if rest == path { path } else { format!("{}::{rest}", parents.join("::")) }
    };
    found.into_iter().map(absolute).collect()
}

/// The folders in the first table of the guide, from the top down.
fn layers() -> Vec<&'static str> {
    let guide = include_str!("../../docs/architecture.md");
    let rows = guide
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'));
    let folders = rows.filter_map(|row| row.strip_prefix("| `src/"));
    folders.map(|row| row.split(['/', '.']).next().unwrap()).collect()
}

fn layer_of(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

#[test]
fn imports_run_down_the_table_in_the_guide() {
    let layers = layers();
    let height = |layer: &str| {
        layers
            .iter()
            .position(|&listed| listed == layer)
            .unwrap_or_else(|| panic!("the guide lacks `{layer}`"))
    };
    let mut faults = Vec::new();
    for (file, text) in
        sources().into_iter().filter(|(file, _)| !["lib.rs", "main.rs"].contains(&file.as_str()))
    {
        for path in paths_in(&file, &text) {
            let Some(used) = path.strip_prefix("crate::").and_then(|rest| rest.split(':').next())
            else {
                continue;
            };
            if !used.is_empty() && height(used) < height(layer_of(&file)) {
                faults.push(format!("{file} uses {path}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_panels_and_the_layers_above_course_use_egui() {
    let layers = layers();
    let without_egui = &layers[layers.iter().position(|&layer| layer == "course").unwrap()..];
    let drawing = ["egui", "eframe", "crate::ui", "crate::player", "crate::host"];
    let mut faults = Vec::new();
    for (file, text) in sources() {
        let is_in_topic = file.starts_with("topics/") && file.matches('/').count() > 1;
        if without_egui.contains(&layer_of(&file)) || (is_in_topic && !file.contains("/panel")) {
            let draws = |path: &String| {
                drawing.iter().any(|start| path.starts_with(start)) || path.contains("::panel::")
            };
            faults.extend(
                paths_in(&file, &text)
                    .into_iter()
                    .filter(draws)
                    .map(|path| format!("{file} uses {path}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_topic_depends_on_itself_through_others() {
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (file, text) in sources() {
        let Some((topic, _)) = file.strip_prefix("topics/").and_then(|rest| rest.split_once('/'))
        else {
            continue;
        };
        let paths = paths_in(&file, &text);
        let used =
            paths.iter().filter_map(|path| path.strip_prefix("crate::topics::")?.split(':').next());
        uses.entry(topic.to_owned())
            .or_default()
            .extend(used.filter(|&used| used != topic).map(str::to_owned));
    }
    assert_eq!(uses.len(), COURSE.len());
    assert!(uses["start"].contains("duel"), "the imports were not found");
    while let Some(leaf) =
        uses.iter().find(|(_, used)| used.is_empty()).map(|(topic, _)| topic.clone())
    {
        uses.remove(&leaf);
        uses.values_mut().for_each(|used| used.retain(|topic| *topic != leaf));
    }
    assert!(uses.is_empty(), "{uses:#?}");
}

/// The lines of the `match`es that would take a new bug or listing for an old one.
#[derive(Default)]
struct Wildcards(Vec<usize>);

impl Visit<'_> for Wildcards {
    fn visit_expr_match(&mut self, choice: &syn::ExprMatch) {
        let pattern = |arm: &syn::Arm| arm.pat.span().source_text().unwrap();
        let patterns: Vec<String> = choice.arms.iter().map(pattern).collect();
        let is_on_names =
            patterns.iter().any(|text| text.contains("Bug::") || text.contains("Listing::"));
        let is_wild = |text: &String| {
            text.contains("..")
                || text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "_")
        };
        if is_on_names && patterns.iter().any(is_wild) {
            self.0.push(choice.span().start().line);
        }
        syn::visit::visit_expr_match(self, choice);
    }
}

#[test]
fn no_match_on_a_bug_or_a_listing_has_a_wildcard() {
    let wildcards = |text: &str| {
        let mut found = Wildcards::default();
        found.visit_file(&syn::parse_str(text).unwrap());
        found.0
    };
    assert_eq!(
        wildcards("fn f() {\nmatch bug { Some(Bug::A) => 1, Some(_) => 2, None => 3 } }"),
        [2]
    );
    for (file, text) in sources() {
        assert_eq!(wildcards(&text), [0; 0], "{file}");
    }
}

#[test]
fn each_topics_folder_has_the_name_of_its_slug_and_a_chapter_is_in_one_piece() {
    let files = sources();
    for entry in COURSE {
        let panel = &files[&format!("topics/{}/panel.rs", entry.slug().replace('-', "_"))];
        assert!(panel.contains(&format!("lessons/{}.md", entry.slug())), "{}", entry.slug());
    }
    let chapters: BTreeSet<&str> = COURSE.iter().map(|entry| entry.chapter).collect();
    assert_eq!(COURSE.chunk_by(|a, b| a.chapter == b.chapter).count(), chapters.len());
}

/// `src/lib.rs` leaves the app out of the unit tests' build, so a test there would never run.
#[test]
fn only_the_library_has_tests_beside_its_code() {
    let library = ["shapes/", "collide/", "timing/", "character/"];
    for (file, text) in sources() {
        let is_library = library.iter().any(|folder| file.starts_with(folder));
        assert!(is_library || !text.contains("#[test]"), "{file}");
    }
}
