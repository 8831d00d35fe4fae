//! Runs the app in a browser's page, whose address follows the place in the course.

use std::time::Duration;

use egui::{Event, OutputCommand};

use super::App;
use crate::course::link::Place;
use crate::host::{self, LocalStorage};
use crate::pages::book;
use crate::ui::{spoken, theme};

/// By then, the page knows whether a copy has worked.
const COPYING_TIME: Duration = Duration::from_millis(200);

pub fn run() {
    std::panic::set_hook(Box::new(|panic| host::report_failure(&panic.to_string())));
    let options = eframe::WebOptions {
        // Ctrl and the wheel zoom the page, as on any other.
        should_prevent_default: Box::new(|event| match event {
            Event::MouseWheel { modifiers, .. } => !modifiers.ctrl,
            other => !matches!(other, Event::Zoom(_)),
        }),
        ..eframe::WebOptions::default()
    };
    wasm_bindgen_futures::spawn_local(async {
        let create: eframe::AppCreator = Box::new(|context| {
            theme::install(&context.egui_ctx);
            Ok(Box::new(Page { app: App::new(Box::new(LocalStorage)), addressed: None }))
        });
        match eframe::WebRunner::new().start(host::canvas(), options, create).await {
            Ok(()) => host::report_ready(),
            Err(cause) => host::report_failure(&cause.as_string().unwrap_or(format!("{cause:?}"))),
        }
    });
}

struct Page {
    app: App,
    /// The place that the address bar was last given.
    addressed: Option<Place>,
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        let fragment = host::fragment();
        let is_arrival = self.addressed.as_ref().is_none_or(|place| place.to_string() != fragment);
        if is_arrival && !fragment.is_empty() {
            self.app.follow(&fragment);
        }
        if host::has_left_full_screen() {
            self.app.view.presenting = None;
        }
        self.app.show(ui);

        // A link's scene is taken out of the address, so that a reload keeps later changes.
        let place = self.app.place();
        if is_arrival || self.addressed.as_ref() != Some(&place) {
            host::set_fragment(&place.to_string(), !is_arrival);
            let lesson = self.app.current().lesson();
            host::set_title(&format!("{} · hitlab", lesson.title));
            let step = self.app.current().step();
            let title = &lesson.steps[step].title;
            let number =
                lesson.number_of(step).map_or(String::new(), |number| format!(", step {number}"));
            host::announce("step", &format!("{}{number}: {title}", lesson.title));
            let page = book::address_in_book(lesson, step).map(|address| format!("book/{address}"));
            host::set_book_link(page.as_deref());
            self.addressed = Some(place);
        }
        host::announce("verdict", &spoken::verdict(ui.ctx()));
        host::announce("results", &spoken::results(ui.ctx()));
        host::announce("text", &self.app.prose.transcript);
        host::announce("notice", self.app.notices.latest().unwrap_or_default());
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        let output = &mut output.platform_output;
        if !output.events.is_empty() {
            host::announce("control", &output.events_description());
        }
        output.commands.retain(|command| match command {
            OutputCommand::CopyText(text) => {
                host::copy_text(text);
                ctx.request_repaint_after(COPYING_TIME);
                false
            }
            _ => true,
        });
    }
}
