//! Keeps the lists in `docs/panels.md` equal to what the topics declare.
//!
//! `INSTA_UPDATE=always cargo test` writes them again, along with the snapshots.

use std::path::Path;

use hitlab::internal::{COURSE, Entry, Named, Prop};

fn in_project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The paragraphs under "In a lesson file", at the top of the topic's `mod.rs`.
fn notes(entry: &Entry) -> Vec<String> {
    let file = format!("src/topics/{}/mod.rs", entry.slug().replace('-', "_"));
    let source = std::fs::read_to_string(in_project(&file)).unwrap();
    let comment = source.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
    let lines: Vec<&str> = comment.skip_while(|&line| line != "# In a lesson file").collect();
    assert!(!lines.is_empty(), "{file} does not start with `//! # In a lesson file`");
    lines.split(|line| line.is_empty()).skip(1).map(|paragraph| paragraph.join(" ")).collect()
}

fn section(entry: &Entry) -> String {
    let vocabulary = entry.topic.vocabulary;
    let facts = (entry.topic.facts_of)(&entry.lesson().scenes[0].setup, None).unwrap();
    let labelled = |all: &[(&str, &str)]| {
        all.iter().map(|(name, label)| format!("`{name}` ({label})")).collect()
    };
    let quoted = |name: &str| format!("`{name}`");
    let lists: [(&str, Vec<String>); 5] = [
        ("Layers", labelled(vocabulary.layers)),
        ("Code", vocabulary.listings.iter().map(|listing| quoted(listing.0)).collect()),
        ("Bugs", labelled(vocabulary.bugs)),
        ("Parts", vocabulary.parts.iter().map(|part| quoted(part.name)).collect()),
        ("Facts", facts.names().map(quoted).collect()),
    ];
    let mut items = notes(entry);
    for (heading, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
        items.push(format!("**{heading}:** {}", names.join(", ")));
    }
    format!("\n## `{}`\n\n- {}\n", entry.slug(), items.join("\n- "))
}

#[test]
fn the_guide_lists_every_name_of_every_panel() {
    let path = in_project("docs/panels.md");
    let guide = std::fs::read_to_string(&path).unwrap();
    let (introduction, _) = guide.split_once("\n## ").unwrap();
    let sections: String = COURSE.iter().map(section).collect();
    let props: Vec<&str> = Prop::ALL.iter().map(|prop| prop.name()).collect();
    let props = format!("\n## Pictures\n\nA step's `art` can name `{}`.\n", props.join("`, `"));
    let expected = format!("{introduction}{props}{sections}");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(path, expected).unwrap();
    } else {
        assert!(guide == expected, "docs/panels.md is out of date: set INSTA_UPDATE=always");
    }
}

#[test]
fn the_guide_names_every_key_that_a_scene_has() {
    for entry in COURSE {
        let notes = notes(entry).concat();
        for scene in &entry.lesson().scenes {
            for key in scene.setup.keys() {
                assert!(notes.contains(&format!("`{key}`")), "{}: {key}", entry.slug());
            }
        }
    }
}
