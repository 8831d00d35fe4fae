//! What earlier versions have stored still opens whole. `tests/stored/` has a folder for each.

use std::fs;
use std::path::{Path, PathBuf};

use hitlab::internal::registry::path;
use hitlab::internal::{
    COURSE, Code, Lag, Progress, ProgressFile, SavedLesson, SharedScene, State, Step, Target, Task,
    Visit, catalogue, link, registry,
};
use toml::Value;

use crate::screen::Screen;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored")
}

fn each_version(name: &str) -> Vec<String> {
    let folders = fs::read_dir(root()).unwrap().map(|folder| folder.unwrap().path());
    let texts: Vec<String> =
        folders.map(|folder| fs::read_to_string(folder.join(name)).unwrap()).collect();
    assert!(!texts.is_empty());
    texts
}

/// A later version may add keys.
fn holds(now: &Value, before: &Value) -> bool {
    match (now, before) {
        (Value::Table(now), Value::Table(before)) => {
            before.iter().all(|(key, value)| now.get(key).is_some_and(|kept| holds(kept, value)))
        }
        _ => now == before,
    }
}

#[test]
fn a_saved_state_opens_each_lesson_where_it_was_with_its_progress() {
    for text in each_version("state.toml") {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("state.toml"), &text).unwrap();
        assert_eq!(Screen::at_home(home.path()).place(), "own-paddles/2");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1, "it was set aside");

        let state = State::read(text.as_bytes(), &catalogue()).unwrap().state;
        for (id, saved) in state.lessons.iter().filter(|(_, saved)| saved.text.is_none()) {
            let shown = registry::open(catalogue().built_in(id).unwrap(), saved).saved_scene();
            assert_eq!(
                (Some(shown.step), &shown.bug),
                (saved.step.clone(), &saved.scenes[0].bug),
                "{id}"
            );
            assert!(holds(&shown.scene.into(), &saved.scenes[0].scene.clone().into()), "{id}");
        }
    }
}

#[test]
fn exported_progress_names_steps_that_still_exist() {
    for text in each_version("progress.toml") {
        for (id, progress) in ProgressFile::read(&text, &catalogue()).unwrap().progress() {
            let lesson = catalogue().built_in(&id).unwrap();
            for step in &progress.finished {
                assert!(lesson.position_of(step).is_some(), "{id}: {step}");
            }
        }
    }
}

#[test]
fn links_scene_files_and_lesson_files_open() {
    for link in each_version("links.txt").iter().flat_map(|links| links.lines()) {
        assert!(matches!(link::read(link, &catalogue()), Ok(Target::Visit(_))), "{link}");
    }
    for (scene, lesson) in each_version("scene.toml").iter().zip(each_version("lesson.md")) {
        assert_eq!(Visit::of_scene(scene, &catalogue()).unwrap().lesson.id(), "platformer");
        assert_eq!(catalogue().own(&lesson).unwrap().steps.len(), 3);
    }
}

#[test]
fn a_seed_keeps_its_lag() {
    let mut clock =
        Lag { seed: 7, jitter_ms: 12.0, spike_ms: 170.0, spike_every_ms: 100.0, ..Lag::default() }
            .frames();
    let lengths: Vec<u128> = (0..8).map(|_| clock.next(0).length.as_millis()).collect();
    assert_eq!(lengths, [26, 135, 17, 20, 23, 18, 147, 26]);
}

/// `HITLAB_STORE=tests/stored/3 cargo test -- --ignored store`, with a `lesson.md` in that folder.
#[test]
#[ignore = "it writes the files of a new format version"]
fn store_this_version() {
    let folder = PathBuf::from(std::env::var("HITLAB_STORE").unwrap());
    let mut state = State::default();
    let mut links = String::new();
    for id in path() {
        let mut opened =
            registry::open(catalogue().built_in(&id).unwrap(), &SavedLesson::default());
        let lesson = opened.lesson().clone();
        let steps = &lesson.steps;
        opened.go_to(steps.iter().position(|step| step.bug.is_some()).unwrap_or(steps.len() - 1));
        let saved = opened.saved_scene();
        let is_lesson = COURSE.iter().any(|entry| entry.slug() == id);
        let text = SharedScene::of(opened.lesson(), saved.clone()).unwrap().text;
        links += &format!("{}\n", link::to_scene("https://example.org/", &text).unwrap());
        if id == "platformer" {
            fs::write(folder.join("scene.toml"), text).unwrap();
        }
        let finished = steps.iter().map(|step| step.id.clone()).collect();
        let answer = |step: &Step| match &step.task {
            Some(Task::Prediction(choices)) => Some((step.id.clone(), choices[0].id.clone())),
            _ => None,
        };
        let answers = steps.iter().filter_map(answer).collect();
        let code = |text: &str| (!is_lesson).then(|| Code::Own(text.to_owned()));
        let [rhai, python, javascript] =
            ["// Not done yet.\n", "# Nor is this.\n", "// Nor this.\n"].map(code);
        state.progress.insert(
            id.clone(),
            Progress { finished, answers, rhai, python, javascript, ..Progress::default() },
        );
        state.lessons.insert(
            id,
            SavedLesson { step: Some(saved.step.clone()), text: None, scenes: vec![saved] },
        );
    }
    let text = Some(fs::read_to_string(folder.join("lesson.md")).unwrap());
    state.lessons.insert(
        "own-paddles".to_owned(),
        SavedLesson { step: Some("way".to_owned()), text, scenes: Vec::new() },
    );
    state.lesson = Some("own-paddles".to_owned());
    fs::write(folder.join("state.toml"), state.text()).unwrap();
    fs::write(folder.join("progress.toml"), ProgressFile::export(&state).text).unwrap();
    fs::write(folder.join("links.txt"), links).unwrap();
    assert_eq!(State::read(state.text().as_bytes(), &catalogue()).unwrap().state, state);
}
