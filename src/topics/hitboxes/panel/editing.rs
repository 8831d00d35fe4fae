//! Opening a sheet, placing the boxes on each of its frames, and exporting them.

use egui::Ui;
use glam::{Vec2, vec2};

use super::{draw_frame, named_box};
use crate::assets::export::identifier;
use crate::player::SceneEditor;
use crate::scene::art::Art;
use crate::scene::geometry::{Corners, View};
use crate::scene::{Part, Topic};
use crate::topics::hitboxes::export::{json_of, name_of};
use crate::topics::hitboxes::rules::Pose;
use crate::topics::hitboxes::{Boxes, Hitboxes, layer, part};
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::{caption, switch};
use crate::ui::importer::Importer;
use crate::ui::saver::Saver;
use crate::ui::stage::{Figure, Piece, Side, Stage};

#[derive(Default)]
pub struct Editing {
    importer: Importer,
    saver: Saver,
    /// The box that has just been switched on, and so should get its handles.
    added: Option<Part>,
}

impl Editing {
    pub fn controls(&mut self, controls: &mut ControlBox, editor: &mut SceneEditor<Hitboxes>) {
        controls.line(layer::EDIT, |ui| {
            self.added = editor.edit(|setup| box_switches(ui, setup)).or(self.added);
        });
        controls.button(layer::PICTURE, |ui| self.importer.button(ui));
        controls.button(layer::EDIT, |ui| {
            if Chip::new("Copy the boxes").clicked(ui) {
                ui.copy_text(json_of(editor.setup()));
            }
            let file = format!("{}_boxes.json", identifier(name_of(editor.setup())));
            self.saver.button(ui, "Save the boxes…", &file, || json_of(editor.setup()));
            self.saver.report_line(ui);
        });
        let Some(mut art) = editor.setup().art.clone() else {
            return self.importer.messages(controls);
        };
        self.importer.sheet_controls(controls, &mut art);
        self.use_sheet(editor, art);
    }

    fn use_sheet(&mut self, editor: &mut SceneEditor<Hitboxes>, art: Art) {
        if editor.setup().art.as_ref() == Some(&art) {
            return;
        }
        let mut setup = editor.setup().clone();
        setup.use_sheet(art);
        match setup.check() {
            Ok(()) => editor.edit(|own| *own = setup),
            Err(cause) => self.importer.refuse(&format!("The sheet was not used: {cause}.")),
        }
    }

    /// One frame by itself, in its own pixels.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        stage: &mut Stage,
        editor: &mut SceneEditor<Hitboxes>,
        options: DrawOptions<'a>,
    ) -> Figure<'a> {
        if let Some(art) = self.importer.poll(ui, editor.setup().art.as_ref()) {
            self.use_sheet(editor, art);
        }
        stage.is_painting = self.importer.is_picking();
        let size = editor.setup().frame_size();
        let margin = size.max_element() / 10.0;
        let view = View::new(-margin, -margin, size.x + margin, size.y + margin);
        let mut figure = editor.edit(|setup| {
            let mut boxes = setup.boxes_of(setup.frame);
            let mut pieces = vec![
                Piece::in_crowd("wall box", Some(part::WALL_BOX), &mut setup.wall_box),
                Piece::new(part::PIVOT, &mut setup.pivot),
            ];
            for (part, area) in [(part::HURTBOX, &mut boxes.hurt), (part::HITBOX, &mut boxes.hit)] {
                pieces
                    .extend(area.as_mut().map(|area| Piece::in_crowd(part.name, Some(part), area)));
            }
            if let Some(added) = self.added.take() {
                stage
                    .select(pieces.iter().position(|piece| piece.part == Some(added)).unwrap_or(0));
            }
            let figure = stage.show(ui, options, view, &mut pieces);
            setup.set_boxes(boxes);
            if let (Some([_, place]), Some(art)) = (figure.brush, &mut setup.art) {
                self.importer.pick(ui, art, place);
            }
            figure
        });
        let setup = editor.setup();
        let boxes = &editor.outcome().boxes;
        let unmoved = Pose { position: Vec2::ZERO, pivot: Vec2::ZERO, faces_left: false };
        draw_frame(&mut figure, editor.outcome(), unmoved);
        figure.reserve(boxes.wall_box);
        named_box(&mut figure, part::WALL_BOX, boxes.wall_box);
        boxes.hurtboxes.iter().for_each(|&area| named_box(&mut figure, part::HURTBOX, area));
        boxes.hitboxes.iter().for_each(|&area| named_box(&mut figure, part::HITBOX, area));
        figure.label("pivot", setup.pivot, Side::Below, figure.pen(part::PIVOT));
        figure
    }
}

/// A box that is switched on starts as a copy of the nearest frame's. Returns which that was.
fn box_switches(ui: &mut Ui, setup: &mut Hitboxes) -> Option<Part> {
    caption(ui, "This frame has a");
    let size = setup.frame_size();
    let share =
        |from: Vec2, to: Vec2| Corners { from: (size * from).round(), to: (size * to).round() };
    let body = share(vec2(0.3, 0.2), vec2(0.6, 0.8));
    let in_front = share(vec2(0.65, 0.35), vec2(0.95, 0.65));
    let mut switched = |name: &str, first: Corners, box_of: fn(&Boxes) -> Option<Corners>| {
        let mut is_on = box_of(&setup.boxes_of(setup.frame)).is_some();
        switch(ui, name, &mut is_on);
        let others = setup.boxes.iter().filter(|boxes| box_of(boxes).is_some());
        let nearest = others.min_by_key(|boxes| boxes.frame.abs_diff(setup.frame));
        is_on.then(|| nearest.and_then(box_of).unwrap_or(first))
    };
    let hurt = switched("Hurtbox", body, |boxes| boxes.hurt);
    let hit = switched("Hitbox", in_front, |boxes| boxes.hit);
    let before = setup.boxes_of(setup.frame);
    setup.set_boxes(Boxes { frame: setup.frame, hurt, hit });
    let changes = [(part::HURTBOX, before.hurt, hurt), (part::HITBOX, before.hit, hit)];
    changes.into_iter().find(|(_, old, new)| old.is_none() && new.is_some()).map(|(part, ..)| part)
}
