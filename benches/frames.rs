//! The processor time of a whole frame at 1366×768: layout, logic and tessellation, with no GPU.

use divan::Bencher;
use egui::{Context, RawInput, Rect, vec2};
use hitlab::app::App;
use hitlab::course::link::Target;
use hitlab::host::Home;
use hitlab::panels::registry::catalogue;

fn main() {
    divan::main();
}

#[divan::bench(args = [20_000, 100_000], sample_count = 300, sample_size = 1)]
fn crowd(bencher: Bencher, count: u32) {
    let home = tempfile::tempdir().expect("a folder for the saved state");
    let mut app = App::new(Box::new(Home(home.path().to_owned())));
    let scene = format!(
        "version = 1\nlesson = 'broad-phase'\nstep = 4\n[scene]\ncount = {count}\nmethod = 'grid'"
    );
    app.go(Target::of_scene(&scene, &catalogue()).expect("a valid scene"))
        .expect("a built-in lesson");
    let context = Context::default();
    hitlab::ui::theme::install(&context);
    let mut frame = || {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1366.0, 768.0)));
        let mut output =
            context.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| app.show(ui));
        output.textures_delta.clear();
        context.tessellate(output.shapes, output.pixels_per_point)
    };
    // The plots are measured in the first frames.
    (0..40).for_each(|_| drop(frame()));
    bencher.bench_local(frame);
}
