//! Several windows share one storage and work at random. No text that was typed may get lost.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use hitlab::internal::{App, Dice, SharedScene, State, Storage, Work, catalogue, link, registry};

use crate::kept::lesson_about;
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};

const EXERCISES: [&str; 2] = ["write-point-rect", "write-elapsed"];

/// One window's way to the shared text. While it is cut off, the window works on unsaved.
#[derive(Clone)]
struct Connection {
    text: Rc<RefCell<Option<String>>>,
    is_cut: Rc<Cell<bool>>,
}

impl Storage for Connection {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        if self.is_cut.get() {
            return Err(io::ErrorKind::NotConnected.into());
        }
        Ok(self.text.borrow().clone().map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        *self.text.borrow_mut() = Some(text.to_owned());
        Ok(())
    }

    fn set_aside(&self, _reason: &str) -> io::Result<String> {
        panic!("hitlab wrote what it cannot read: {:?}", self.text);
    }
}

struct Window {
    screen: Screen,
    connection: Connection,
}

impl Window {
    fn open(text: &Rc<RefCell<Option<String>>>) -> Self {
        let connection = Connection { text: text.clone(), is_cut: Rc::default() };
        Self { screen: Screen::of(App::new(Box::new(connection.clone())), LAPTOP), connection }
    }

    /// A failed save is tried again at the next change.
    fn reconnect(&mut self) {
        self.connection.is_cut.set(false);
        self.screen.follow("circles/1");
        self.screen.follow("circles/2");
    }

    fn restart(&mut self) {
        self.reconnect();
        *self.screen.0.state_mut() = App::new(Box::new(self.connection.clone()));
        self.screen.settle();
    }

    fn press_all(&mut self, names: &[&str]) {
        for name in names {
            if !self.screen.has_button(name) {
                return self.screen.press(Key::Escape);
            }
            self.screen.click_first(name);
        }
    }

    /// Returns whether it used `mark`.
    fn act(&mut self, dice: &mut Dice, mark: &str, folder: &Folder) -> bool {
        let exercise = EXERCISES[dice.below(2) as usize];
        let panel = ["circles", "rect-rect"][dice.below(2) as usize];
        let screen = &mut self.screen;
        let action = dice.below(16);
        match action {
            0..5 => {
                screen.follow(exercise);
                screen.0.get_by_label("Your code").focus();
                screen.settle();
                screen.press_with(Modifiers::COMMAND, Key::End);
                screen.0.event(Event::Text(format!(" // {mark}")));
                screen.press(Key::Escape);
            }
            5 => {
                let file = format!("version = 2\n[progress.{exercise}]\npython = '// {mark}'");
                screen.drop_file(&folder.file("done.toml", file.as_bytes()));
                screen.wait_for("both are kept");
                screen.click_first("Import");
            }
            6..8 => {
                let opened = registry::open(
                    catalogue().own(&lesson_about(panel, mark)).unwrap(),
                    &Default::default(),
                );
                let file = SharedScene::of(opened.lesson(), opened.saved_scene()).unwrap();
                screen.follow(&link::to_scene("", &file.text).unwrap());
            }
            8 => {
                screen.follow("own-week-1");
                screen.press(Key::ArrowRight);
            }
            9 => self.press_all(&["Start over"]),
            10 => self.press_all(&["More", "Remove this lesson"]),
            11 => self.press_all(&["More", "Earlier work…", "Bring back"]),
            12 if dice.below(3) == 0 => {
                self.press_all(&["More", "Your progress…", "Reset…", "Erase everything"])
            }
            13 => self.restart(),
            14 => self.connection.is_cut.set(true),
            _ => self.reconnect(),
        }
        action < 8
    }
}

/// All the code and lessons that are open to the user: in their places, or under Earlier work.
fn reachable(state: &State) -> String {
    let mut all = vec![state.belongings()];
    let mut texts: Vec<String> = Vec::new();
    for kept in &state.kept {
        match &kept.work {
            Work::Code { code, .. } => texts.push(code.text().to_owned()),
            Work::Lesson { saved, .. } => texts.extend(saved.text.clone()),
            Work::Everything(belongings) => all.push(belongings.clone()),
            Work::Draft { text } => texts.push(text.clone()),
            Work::Scene { .. } => {}
        }
    }
    for belongings in all {
        texts.extend(
            belongings
                .progress
                .into_values()
                .flat_map(|progress| [progress.python, progress.javascript, progress.rhai])
                .flatten()
                .map(|code| code.text().to_owned()),
        );
        texts.extend(belongings.lessons.into_values().filter_map(|saved| saved.text));
    }
    texts.join("\n")
}

#[test]
fn every_text_that_was_typed_can_still_be_reached() {
    let folder = Folder::new();
    for seed in 0..crate::effort::scaled(2) {
        let mut dice = Dice::new(seed, 0);
        let text = Rc::default();
        let mut windows: Vec<Window> = (0..2 + seed % 2).map(|_| Window::open(&text)).collect();
        let mut marks = Vec::new();
        for turn in 0..60 {
            let mark = format!("Mark{turn}x");
            let window = dice.below(windows.len() as u32) as usize;
            if windows[window].act(&mut dice, &mark, &folder) {
                marks.push(mark);
            }
        }
        windows.iter_mut().for_each(Window::reconnect);
        let state =
            State::read(text.borrow().as_ref().unwrap().as_bytes(), &catalogue()).unwrap().state;
        let reachable = reachable(&state);
        marks.retain(|mark| !reachable.contains(mark));
        assert!(marks.is_empty(), "with seed {seed}, {marks:?} got lost");
    }
}
