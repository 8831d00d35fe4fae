//! Drives the real app as a user would.

mod reading;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::internal::{App, NoStorage, StepAddress, dropped_labels, spoken_verdict};

pub use reading::Text;

pub const LAPTOP: Vec2 = vec2(1366.0, 768.0);
/// What a browser leaves of a school laptop's screen.
pub const SMALL_LAPTOP: Vec2 = vec2(1366.0, 620.0);
pub const PHONE: Vec2 = vec2(390.0, 664.0);
pub const PHONE_SIDEWAYS: Vec2 = vec2(844.0, 390.0);

/// These open a dialog of the desktop's, or leave the step, so a random user leaves them alone.
pub const LEAVING_BUTTONS: &[&str] = &[
    "Open a picture…",
    "Save the boxes…",
    "Save for Python…",
    "Save as a web page…",
    "Save…",
    "CSV…",
    "Lessons",
    "More",
    "Share",
    "Open as a page",
    "Back to the lessons",
    "Try it",
    "Send a link…",
    "Worksheet…",
    "Save the file…",
    "Open a file…",
    "Add hand-ins…",
    "Save as CSV…",
    "Clear the table",
    "← Back",
    "Next →",
    "Next lesson →",
    "Write it →",
];

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// The harness panics on a character with no glyph and on a control with no accessible name.
pub struct Screen(pub Harness<'static, App>, Rc<RefCell<Noted>>);

/// What can be asked only during a frame.
#[derive(Default)]
struct Noted {
    dropped_labels: Vec<String>,
    spoken: String,
}

impl Screen {
    pub fn sized(link: &str, size: Vec2) -> Self {
        let mut app = App::new(Box::new(NoStorage));
        app.follow(link);
        Self::of(app, size)
    }

    /// Starts the app as `hitlab` does, with its state in `folder`.
    pub fn at_home(folder: &Path) -> Self {
        Self::of(App::new(Box::new(hitlab::internal::HomeFolder(folder.to_owned()))), LAPTOP)
    }

    pub fn of(app: App, size: Vec2) -> Self {
        let builder =
            Harness::builder().with_size(size).with_theme(egui::Theme::Light).with_step_dt(0.1);
        // The harness adds a margin, which the real window does not have.
        let noted: Rc<RefCell<Noted>> = Rc::default();
        let latest = noted.clone();
        let show = move |ui: &mut egui::Ui, app: &mut App| {
            let window = ui.content_rect();
            let mut whole = ui.new_child(egui::UiBuilder::new().max_rect(window));
            whole.set_clip_rect(window);
            app.show(&mut whole);
            *latest.borrow_mut() = Noted {
                dropped_labels: dropped_labels(ui.ctx()),
                spoken: spoken_verdict(ui.ctx()),
            };
        };
        let builder = builder.with_context_setup(hitlab::internal::install_theme);
        let mut screen = Self(builder.build_ui_state(show, app), noted);
        screen.settle();
        screen
    }

    /// `step` is a number as in a link, so it keeps its meaning when steps are added.
    pub fn at(slug: &str, step: usize) -> Self {
        Self::sized(&format!("{slug}/{step}"), LAPTOP)
    }

    pub fn follow(&mut self, link: &str) {
        self.0.state_mut().follow(link);
        self.settle();
    }

    /// The lesson, and the step's number as in a link, unless that is 1. A step with no such number
    /// gives its address.
    pub fn place(&self) -> String {
        let app = self.0.state();
        let lesson = app.current().lesson();
        let is_open = |number: &usize| {
            lesson.find_step(&StepAddress::Number(*number)) == Ok(app.current().step())
        };
        match (1..=lesson.steps.len()).find(is_open) {
            Some(1) => app.place().lesson,
            Some(number) => format!("{}/{number}", app.place().lesson),
            None => self.address(),
        }
    }

    /// What the browser's address bar would hold.
    pub fn address(&self) -> String {
        self.0.state().place().to_string()
    }

    pub fn saved_scene(&self) -> hitlab::internal::SavedScene {
        self.0.state().current().saved_scene()
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.drop_files(&[path.to_owned()]);
    }

    pub fn drop_files(&mut self, paths: &[PathBuf]) {
        for path in paths {
            self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
        }
        self.0.step();
    }

    /// Presses a button, and returns what that copied.
    pub fn copied_by(&mut self, name: &str) -> String {
        self.0.get_by_role_and_label(Role::Button, name).click_accesskit();
        self.0.step();
        let copied =
            self.0.output().platform_output.commands.iter().find_map(|command| match command {
                egui::OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            });
        self.settle();
        copied.unwrap()
    }

    /// Presses Tab until the control with this name has the focus.
    #[track_caller]
    pub fn tab_to(&mut self, name: &str) {
        for _ in 0..100 {
            self.press(Key::Tab);
            if self.focused().as_deref() == Some(name) {
                return;
            }
        }
        panic!("Tab never reaches `{name}`");
    }

    pub fn focused(&self) -> Option<String> {
        self.0.query_by(|node| node.is_focused())?.accesskit_node().label()
    }

    pub fn settle(&mut self) {
        self.0.run_steps(3);
    }

    pub fn wait(&mut self, seconds: f32) {
        self.0.run_steps((seconds * 10.0) as usize);
    }

    /// Like [`Screen::wait`], but it stops once nothing moves.
    pub fn play_for(&mut self, seconds: f32) {
        for _ in 0..(seconds * 10.0) as usize {
            self.0.step();
            if !self.0.ctx.has_requested_repaint() {
                return;
            }
        }
    }

    /// Presses one of the step's controls. A phone may have it on another tab.
    pub fn use_control(&mut self, name: &str) {
        if self.has_button(name) {
            return self.click_first(name);
        }
        for name in ["Controls", name, "Text"] {
            self.click_first(name);
        }
    }

    /// Waits for work on another thread.
    pub fn wait_while(&mut self, words: &str) {
        self.wait_until(|screen| !screen.says(words));
    }

    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|screen| screen.says(words));
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..1500 {
            self.settle();
            if is_done(self) {
                return self.settle();
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        panic!(
            "waited in vain, on {:?}",
            self.texts().into_iter().map(|painted| painted.text).collect::<Vec<_>>()
        );
    }

    pub fn click(&mut self, name: &str) {
        self.0.get_by_role_and_label(Role::Button, name).click();
        self.settle();
    }

    /// For a name that several buttons have, or a button that is scrolled out of sight.
    pub fn click_first(&mut self, name: &str) {
        self.0.get_all_by_role_and_label(Role::Button, name).next().unwrap().click_accesskit();
        self.settle();
    }

    pub fn press_in_one_frame(&mut self, name: &str) {
        self.0.get_by_role_and_label(Role::Button, name).click_accesskit();
        self.0.step();
    }

    pub fn has_button(&self, name: &str) -> bool {
        self.0.query_all_by_role_and_label(Role::Button, name).next().is_some()
    }

    pub fn open_code(&mut self) {
        if self.has_button("Open the code") {
            self.click("Open the code");
        }
    }

    pub fn figure(&self) -> Rect {
        self.0.state().figure()
    }

    pub fn toggle(&mut self, name: &str) {
        self.0.get_by_label(name).click();
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn type_into(&mut self, field: &str, text: &str) {
        if self.0.query_by_label(field).is_none() {
            self.click("More…");
        }
        self.0.get_by_label(field).focus();
        self.settle();
        self.press_with(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.to_owned()));
        self.press(Key::Enter);
    }

    /// What is in the editor.
    pub fn code(&self) -> String {
        self.0.get_by_label("Your code").value().unwrap()
    }

    /// Replaces what is in the editor.
    pub fn write_code(&mut self, code: &str) {
        self.replace_text("Your code", code);
    }

    pub fn replace_text(&mut self, field: &str, text: &str) {
        self.0.get_by_label(field).focus();
        self.settle();
        self.press_with(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    pub fn set_slider(&mut self, name: &str, value: f64) {
        self.0.get_by_role_and_label(Role::Slider, name).set_value_accesskit(value);
        self.settle();
    }

    pub fn handle(&self, name: &str) -> Pos2 {
        self.0.get_by_label(&format!("Handle: {name}")).rect().center()
    }

    /// How many points on the screen make one unit of the stage, going by two handles that are
    /// `units` apart across.
    pub fn scale(&self, left: &str, right: &str, units: f32) -> f32 {
        (self.handle(right).x - self.handle(left).x) / units
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        for event in [
            Event::PointerMoved(from),
            primary_button(from, true),
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            primary_button(to, false),
        ] {
            self.0.event(event);
        }
        self.settle();
    }

    pub fn drag_handle(&mut self, name: &str, to: Pos2) {
        self.drag(self.handle(name), to);
    }
}

pub fn primary_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// A press and its release, to send within one frame.
pub fn key_stroke(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}
