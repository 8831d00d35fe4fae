//! An eframe window with nothing in it, for `benches/start_up.py` to hold hitlab against.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1366.0, 768.0]);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    eframe::run_ui_native("bare", options, |_ui, _frame| {})
}
