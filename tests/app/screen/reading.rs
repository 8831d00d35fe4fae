//! Reads back what the app shows and says.

use egui::{Rect, Role, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Screen;

#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub rect: Rect,
    pub clip: Rect,
}

impl Screen {
    /// The accessible names of everything with this role.
    pub fn names(&self, role: Role) -> Vec<String> {
        self.0.query_all_by_role(role).filter_map(|node| node.accesskit_node().label()).collect()
    }

    pub fn verdict(&self) -> String {
        self.names(Role::Status).concat().replace("Verdict: ", "")
    }

    /// The line of code that holds `source`, with its notes.
    #[track_caller]
    pub fn code_line(&self, source: &str) -> String {
        let lines = self.names(Role::Code);
        lines
            .iter()
            .find(|line| line.contains(source))
            .unwrap_or_else(|| panic!("no `{source}` in {lines:#?}"))
            .clone()
    }

    pub fn texts(&self) -> Vec<Text> {
        let painted = self.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(shape) if !shape.galley.text().trim().is_empty() => Some(Text {
                text: shape.galley.text().replace('\u{a0}', " "),
                rect: shape.galley.mesh_bounds.translate(shape.pos.to_vec2()),
                clip: clipped.clip_rect,
            }),
            _ => None,
        });
        painted.collect()
    }

    /// The labels that found no room in the last frame.
    pub fn dropped_labels(&self) -> Vec<String> {
        self.1.borrow().dropped_labels.clone()
    }

    /// What a page would have a screen reader say.
    pub fn spoken(&self) -> String {
        self.1.borrow().spoken.clone()
    }

    /// Two classic bugs are about NaN.
    pub fn exhibits_nan(&self) -> bool {
        self.saved_scene()
            .bug
            .is_some_and(|bug| bug == "zero-times-infinity" || bug == "zero-length")
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|painted| painted.text.contains(words))
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        let all: Vec<String> = self.texts().into_iter().map(|painted| painted.text).collect();
        assert!(self.says(words), "`{words}` is not among {all:?}");
    }

    pub fn fact(&self, name: &str) -> String {
        self.0.state().current().facts().get(name).unwrap().value.to_string()
    }
}
