//! What is kept between runs. Dropping a `Screen` is like killing the app: it gets no last word.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::{fs, io};

use egui::{Key, Modifiers};
use hitlab::internal::{App, DARK, Storage};
use tempfile::tempdir;

use crate::own_art::{disc, drop_file};
use crate::screen::{LAPTOP, Screen};

#[test]
fn place_scenes_and_settings_are_back_after_a_kill() {
    let home = tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.follow("point-rect/1");
    screen.drag_handle("point position", screen.handle("rect position"));
    screen.follow("circles/4");
    screen.click("Correct");
    screen.press(Key::PageUp);
    screen.press(Key::ArrowRight);
    screen.click("More");
    screen.click("Dark theme");
    screen.press_with(Modifiers::COMMAND, Key::Minus);
    let saved = screen.saved_scene();
    drop(screen);

    let mut screen = Screen::at_home(home.path());
    assert_eq!((screen.place(), screen.saved_scene()), ("circles/3".to_owned(), saved));
    assert_eq!(screen.0.ctx.global_style().visuals.panel_fill, DARK.paper);
    assert_eq!(screen.0.ctx.zoom_factor(), 0.9);
    screen.press(Key::PageDown);
    assert_eq!(screen.saved_scene().bug, None);
    screen.follow("point-rect/1");
    assert_eq!(screen.verdict(), "Hit");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_large_picture_comes_back_as_its_reduced_copy_and_says_so() {
    let home = tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.follow("compound/6");
    drop_file(&mut screen, &disc(300, [0; 4]));
    let solid = screen.fact("solid");

    let mut screen = Screen::at_home(home.path());
    assert_eq!(screen.fact("solid"), solid);
    screen.assert_says("300×300 is shown at 1/2 size.");
    screen.click("Export…");
    screen.click("Mask");
    screen.wait_for("open its file again");
}

#[test]
fn a_damaged_or_newer_store_is_set_aside_and_reported() {
    let home = tempdir().unwrap();
    let wild = b"version = 1\n[[lessons.circles.scenes]]\nstep = 1\nscene = { a = [0, 0, -1] }";
    for (bytes, aside, words) in [
        (&b"version = 1\nlesson = \"circ"[..], "state-damaged-1.toml", "it is damaged"),
        (b"\0\xff\0", "state-damaged-2.toml", "it is damaged"),
        (b"", "state-damaged-3.toml", "it is damaged"),
        (wild, "state-damaged-4.toml", "it is damaged"),
        (b"version = 3\nfuture = true", "state-newer-1.toml", "from a newer hitlab"),
    ] {
        fs::write(home.path().join("state.toml"), bytes).unwrap();
        let mut screen = Screen::at_home(home.path());
        screen.assert_says(words);
        screen.assert_says(aside);
        screen.press(Key::PageDown);
        assert_eq!(fs::read(home.path().join(aside)).unwrap(), bytes);
        assert_eq!(Screen::at_home(home.path()).address(), "start/two-questions");
    }
}

#[test]
fn two_windows_keep_each_others_work() {
    let home = tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Screen::at_home(home.path()));
    for (window, lesson) in windows.iter_mut().zip(["point-rect", "tiles"]) {
        window.follow(lesson);
        window.press(Key::ArrowRight);
    }
    windows[0].press(Key::ArrowDown);
    let mut later = Screen::at_home(home.path());
    for window in &windows {
        later.follow(&window.place());
        assert_eq!(later.saved_scene(), window.saved_scene());
    }
}

#[test]
fn two_windows_keep_each_others_progress_and_stages_in_one_lesson() {
    let home = tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Screen::at_home(home.path()));
    windows.iter_mut().for_each(|window| window.follow("circles/1"));
    for _round in 0..2 {
        for (window, place) in windows.iter_mut().zip(["circles/2", "circles/4"]) {
            window.follow(place);
            window.press(Key::ArrowRight);
        }
    }
    let saved: toml::Table =
        fs::read_to_string(home.path().join("state.toml")).unwrap().parse().unwrap();
    assert_eq!(saved["progress"]["circles"]["finished"].as_array().unwrap().len(), 3);
    let mut later = Screen::at_home(home.path());
    for window in &windows {
        later.follow(&window.place());
        assert_eq!(later.saved_scene(), window.saved_scene());
    }
}

#[derive(Clone, Default)]
struct Disk {
    text: Rc<RefCell<Option<String>>>,
    is_full: Rc<Cell<bool>>,
    writes: Rc<Cell<u32>>,
}

impl Storage for Disk {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.text.borrow().clone().map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.writes.set(self.writes.get() + 1);
        *self.text.borrow_mut() = Some(text.to_owned());
        Ok(())
    }

    fn set_aside(&self, _reason: &str) -> io::Result<String> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}

fn on(disk: &Disk) -> Screen {
    Screen::of(App::new(Box::new(disk.clone())), LAPTOP)
}

#[test]
fn a_full_disk_gives_a_message_and_the_work_is_saved_once_there_is_room() {
    let disk = Disk::default();
    let mut screen = on(&disk);
    disk.is_full.set(true);
    screen.follow("point-rect/1");
    screen.press(Key::ArrowRight);
    screen.assert_says("Your work is not being saved: no storage space");
    assert_eq!(screen.fact("x"), "110");
    disk.is_full.set(false);
    screen.follow("circles/1");
    assert!(!screen.says("not being saved"));
    let mut later = on(&disk);
    later.follow("point-rect/1");
    assert_eq!(later.fact("x"), "110");
}

#[test]
fn a_store_that_cannot_be_set_aside_is_never_written_over() {
    let disk = Disk::default();
    *disk.text.borrow_mut() = Some("version = 9".to_owned());
    let mut screen = on(&disk);
    screen.press(Key::PageDown);
    screen.assert_says("from a newer hitlab");
    assert_eq!((screen.address().as_str(), disk.writes.get()), ("start/two-questions", 0));
}

#[test]
fn a_home_that_is_no_folder_gives_a_message() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut screen = Screen::at_home(file.path());
    screen.press(Key::PageDown);
    screen.assert_says("Your work is not being saved");
    assert_eq!(screen.address(), "start/two-questions");
}

#[test]
fn a_drag_is_one_save_and_watching_a_run_is_none() {
    let disk = Disk::default();
    let mut screen = on(&disk);
    screen.follow("point-rect/1");
    let before = disk.writes.get();
    screen.drag_handle("point position", screen.handle("rect position"));
    assert_eq!(disk.writes.get(), before + 1);
    screen.follow("fixed-step/1");
    screen.wait(3.0);
    assert_eq!(disk.writes.get(), before + 2);
}

#[test]
fn a_held_key_is_saved_when_it_goes_down_and_when_it_comes_up() {
    let disk = Disk::default();
    let mut screen = Screen::of(App::new(Box::new(disk.clone())), LAPTOP);
    screen.follow("platformer/7");
    let before = disk.writes.get();
    screen.0.key_down(Key::ArrowRight);
    screen.wait(3.0);
    assert_eq!(disk.writes.get(), before + 1);
    screen.0.key_up(Key::ArrowRight);
    screen.settle();
    let saved: toml::Table = disk.text.borrow().as_ref().unwrap().parse().unwrap();
    let keys = &saved["lessons"]["platformer"]["stages"][0]["scene"]["keys"];
    assert_eq!(keys, &screen.saved_scene().scene["keys"]);
}

#[test]
fn work_outlives_a_store_that_is_ruined_while_the_app_is_open() {
    let home = tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.follow("circles/4");
    fs::write(home.path().join("state.toml"), b"\0\xff\0").unwrap();
    screen.0.event(egui::Event::WindowFocused(true));
    screen.settle();
    screen.assert_says("state-damaged-1.toml");
    assert_eq!(Screen::at_home(home.path()).place(), "circles/4");
}

#[test]
fn what_a_file_lacks_is_said_only_if_it_was_saved() {
    let report = |is_saved, sentence: &str| {
        let report = hitlab::internal::SaveReport { is_saved, sentence: sentence.to_owned() };
        hitlab::internal::report_on_saving(report, Some("It lacks a picture.".to_owned()))
    };
    assert_eq!(report(true, "Saved a.toml."), "Saved a.toml. It lacks a picture.");
    assert_eq!(report(false, "Nothing was saved."), "Nothing was saved.");
}

#[test]
fn an_answer_that_is_a_part_of_another_is_not_swallowed_by_it() {
    for (own, other, both) in [
        ("5", "15", "5\n\n15"),
        ("I don't know", "no", "I don't know\n\nno"),
        ("hit", "hit\n\nmiss", "hit\n\nmiss"),
        ("hit\n\nmiss", "miss", "hit\n\nmiss"),
        ("", "hit", "hit"),
    ] {
        let mut progress = hitlab::internal::Progress::NONE;
        progress.write_answer("why", own.to_owned());
        progress.add_written("why", other);
        assert_eq!(progress.written["why"], both);
    }
}
