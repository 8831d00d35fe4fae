//! The processor time of whole frames at 1366×768: logic, layout and tessellation, with no GPU.
//!
//! Opening a step is timed up to the end of its first frame. Then a handle is dragged round in a
//! circle. A step with none plays, with a key held.

use std::time::{Duration, Instant};

use egui::{
    Context, Event, FullOutput, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2,
};
use hitlab::internal::{App, COURSE, HomeFolder, Target, Visit, catalogue};
use tempfile::TempDir;

const FRAMES: usize = 240;
/// The first frames of a step lay its text out, and draw letters that have not been seen yet.
const WARM_UP: usize = 30;

struct Window {
    app: App,
    context: Context,
    _home: TempDir,
}

impl Window {
    fn new() -> Self {
        let home = tempfile::tempdir().expect("a folder for the state");
        let context = Context::default();
        hitlab::internal::install_theme(&context);
        Self { app: App::new(Box::new(HomeFolder(home.path().to_owned()))), context, _home: home }
    }

    fn run(&mut self, events: Vec<Event>) -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)));
        let mut output =
            self.context.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.app.show(ui)
            });
        output.textures_delta.clear();
        output
    }

    fn timed(&mut self, events: Vec<Event>) -> Duration {
        let start = Instant::now();
        let output = self.run(events);
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed()
    }

    fn first_handle(&mut self) -> Option<Pos2> {
        self.context.enable_accesskit();
        let tree = self.run(Vec::new()).platform_output.accesskit_update;
        self.context.disable_accesskit();
        let nodes = tree?.nodes.into_iter().map(|(_, node)| node);
        let handles =
            nodes.filter(|node| node.label().is_some_and(|name| name.starts_with("Handle: ")));
        let bounds = handles.min_by(|a, b| a.label().cmp(&b.label()))?.bounds()?;
        Some(Pos2::new((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0))
    }

    fn open(&mut self, address: &str) -> Duration {
        let start = Instant::now();
        self.app.follow(address);
        start.elapsed() + self.timed(Vec::new())
    }

    fn exercise(&mut self) -> Vec<Duration> {
        for _ in 0..WARM_UP {
            self.run(Vec::new());
        }
        let handle = self.first_handle();
        let modifiers = Modifiers::NONE;
        let hold = |pressed| match handle {
            Some(pos) => {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers }
            }
            None => {
                Event::Key { key: Key::D, physical_key: None, pressed, repeat: false, modifiers }
            }
        };
        self.run(handle.map(Event::PointerMoved).into_iter().collect());
        self.run(vec![hold(true)]);
        let moved = |frame: usize| {
            Some(Event::PointerMoved(handle? + Vec2::angled(frame as f32 * 0.15) * 70.0))
        };
        let times =
            (0..FRAMES).map(|frame| self.timed(moved(frame).into_iter().collect())).collect();
        self.run(vec![hold(false)]);
        times
    }
}

fn report(name: &str, opening: Duration, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, high] =
        [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
    println!("| {name} | {median:.2} | {high:.2} | {:.0} |", opening.as_secs_f64() * 1e3);
}

/// Any argument is a slug, and only those lessons are then run.
fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |slug: &str| wanted.is_empty() || wanted.iter().any(|word| word == slug);
    println!(
        "| Panel | Median (ms) | 99th percentile (ms) | Slowest step to open (ms) |\n| --- | --- | --- | --- |"
    );
    let mut window = Window::new();
    // Start-up has a benchmark of its own.
    window.run(Vec::new());
    for entry in COURSE.iter().filter(|entry| is_wanted(entry.slug())) {
        let mut opening = Duration::ZERO;
        let mut times = Vec::new();
        for step in &entry.lesson().steps {
            opening = opening.max(window.open(&format!("{}/{}", entry.slug(), step.id)));
            times.extend(window.exercise());
        }
        report(&format!("`{}`", entry.slug()), opening, times);
    }
    for count in [20_000, 100_000].into_iter().filter(|_| is_wanted("broad-phase")) {
        let scene = format!(
            "version = 1\nlesson = 'broad-phase'\nstep = 4\n[scene]\ncount = {count}\nmethod = 'grid'"
        );
        let visit = Visit::of_scene(&scene, &catalogue()).expect("a valid scene");
        let start = Instant::now();
        window.app.go(Target::Visit(visit.into())).expect("a built-in lesson");
        let opening = start.elapsed() + window.timed(Vec::new());
        report(&format!("{count} circles"), opening, window.exercise());
    }
}
