mod item;
mod run;

use egui::{Key, Ui};
use glam::Vec2;

use self::run::Run;
use super::{Listing, MAX_ITEMS, Outcome, Sandbox, StandIn, VIEW, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Part;
use crate::scene::item::Item;
use crate::shapes::Shape;
use crate::trace::{Call, Trace, twins};
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, choice, overline, setting_of};
use crate::ui::figure_area::unprinted;
use crate::ui::pane::side_pane;
use crate::ui::stage::{Draggable, Figure, Piece, Side, Stage};

pub const ENTRY: Entry =
    Entry::new::<SandboxPanel>("Play", include_str!("../../../lessons/sandbox.md"));

/// An item's arrow shows how far it moves in this time.
const ARROW_SECONDS: f32 = 0.1;

#[derive(Default)]
struct SandboxPanel {
    stage: Stage,
    /// Absent while the items can be edited.
    run: Option<Run>,
}

impl Panel for SandboxPanel {
    type Topic = Sandbox;

    const CODE_LINES: usize = 8;

    fn on_load(&mut self, _setup: &Sandbox, _options: DrawOptions) {
        self.run = None;
    }

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Sandbox>, options: DrawOptions) {
        if options.shows(layer::MOTION) {
            let mut is_running = self.run.is_some();
            if choice(ui, &mut is_running, &[(false, "Edit"), (true, "Run")]) {
                self.run = is_running.then(Run::default);
            }
            ui.add_space(10.0);
        }
        if let Some(run) = &mut self.run {
            return editor.edit(|setup| run.toolbar(ui, setup));
        }
        editor.edit(|setup| {
            caption(ui, "Add");
            for (label, make) in item::KINDS {
                if Chip::new(label).clicked_if(ui, setup.items.len() < MAX_ITEMS) {
                    setup.add(make(item::free_place(&setup.items), setup.items.len() as u32));
                }
            }
            ui.add_space(10.0);
            let has_items = !setup.items.is_empty();
            let by_key = has_items
                && !ui.text_edit_focused()
                && ui.input(|input| input.key_pressed(Key::Delete));
            if Chip::new("Delete").clicked_if(ui, has_items) || by_key {
                setup.remove(setup.pair[0].min(setup.items.len() - 1));
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Sandbox>, options: DrawOptions) {
        if let Some(run) = &mut self.run {
            return run.stage(ui, editor, options);
        }
        side_pane(ui, 230.0, |ui| {
            if options.shows(layer::MOTION) || options.shows(layer::STAND_IN) {
                unprinted(ui, options, |ui| settings(ui, editor, options));
            }
            pairs(ui, editor, options);
        });
        self.stage.snaps_to_units = true;
        let items_before = editor.setup().items.clone();
        let mut figure = editor.edit(|setup| {
            let pair = setup.pair;
            let count = setup.items.len();
            let names: Vec<String> = (0..count).map(|index| setup.name(index)).collect();
            let items = setup.items.iter_mut().zip(&names).enumerate();
            let mut pieces: Vec<Piece> = items
                .map(|(index, (item, name))| Piece::in_crowd(name, part_of(index, pair), item))
                .collect();
            self.stage.select(pair[0]);
            let figure = self.stage.show(ui, options, VIEW, &mut pieces);
            if count >= 2 {
                setup.pick(self.stage.selected());
            }
            figure
        });
        if editor.setup().items != items_before {
            follow_contact(editor);
        }
        draw(ui, &mut figure, editor.setup(), editor.outcome());
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Sandbox>, listing: Listing) -> Trace {
        let Listing::Test = listing;
        let waiting = || Call::not_run(&twins::hit::FUNCTION);
        let still = || Some(editor.outcome().picked.as_ref()?.1.clone());
        self.run.as_ref().and_then(|run| run.trace.clone()).or_else(still).unwrap_or_else(waiting)
    }
}

fn draw(ui: &Ui, figure: &mut Figure, setup: &Sandbox, outcome: &Outcome) {
    for (index, (item, shape)) in setup.items.iter().zip(&outcome.shapes).enumerate() {
        let pen = figure.pen_or_grey(part_of(index, setup.pair));
        match (item, shape) {
            (Item::Sprite(sprite), Shape::Compound(fitted)) => {
                figure.art(&sprite.art, sprite.bounds(), 1.0);
                for &circle in fitted.parts() {
                    figure.ring(circle, pen.colour(figure.palette.paper).width(4.0));
                    figure.ring(circle, pen.thin());
                }
            }
            (Item::Sprite(sprite), _) => {
                figure.art(&sprite.art, sprite.bounds(), 1.0);
                figure.outline(sprite.bounds(), pen.thin());
            }
            (Item::Point(point), _) => figure.dot(*point, 2.0, true, pen),
            _ => figure.shape(shape, pen),
        }
        let bounds = item.bounds();
        figure.label(setup.name(index), bounds.center().with_y(bounds.top), Side::Above, pen);
        if figure.options.shows(layer::MOTION) && setup.velocity(index) != Vec2::ZERO {
            figure.arrow(
                bounds.center(),
                bounds.center() + setup.velocity(index) * ARROW_SECONDS,
                pen.thin(),
            );
        }
    }
    for &pair in outcome.touching.iter().filter(|_| !figure.options.hide_verdict) {
        contact(figure, setup, outcome, pair);
    }
    if let Some((verdict, _)) = outcome.picked {
        figure.verdict(
            ui,
            verdict,
            &format!("{} and {}", setup.name(setup.pair[0]), setup.name(setup.pair[1])),
        );
    }
}

/// If the item that is being moved misses its partner but touches another, shows that pair.
fn follow_contact(editor: &mut SceneEditor<Sandbox>) {
    let [moved, partner] = editor.setup().pair;
    let pairs = editor.outcome().touching.iter().filter(|pair| pair.contains(&moved));
    let touched: Vec<usize> = pairs.map(|&[a, b]| if a == moved { b } else { a }).collect();
    if let Some(&other) = touched.first().filter(|_| !touched.contains(&partner)) {
        editor.edit(|setup| setup.pair = [moved, other]);
    }
}

fn part_of(index: usize, pair: [usize; 2]) -> Option<Part> {
    pair.iter().position(|&picked| picked == index).map(|place| [part::A, part::B][place])
}

/// Hatches what a pair shares, and joins the two with a line, since a mere touch has no area.
fn contact(figure: &Figure, setup: &Sandbox, outcome: &Outcome, pair: [usize; 2]) {
    let pen = figure.pen(part::TOUCHING);
    let [from, to]: [Vec2; 2] = pair.map(|index| setup.items[index].bounds().center());
    figure.line(from, to, pen.dashed());
    if let Some((a, b)) = setup.sprites(pair) {
        return figure.shared_pixels(a, b, pen.is_lit);
    }
    figure.shared(&outcome.shapes[pair[0]], &outcome.shapes[pair[1]]);
}

fn settings(ui: &mut Ui, editor: &mut SceneEditor<Sandbox>, options: DrawOptions) {
    if options.shows(layer::MOTION) && !editor.setup().items.is_empty() {
        let index = editor.setup().pair[0].min(editor.setup().items.len() - 1);
        overline(ui, &format!("Velocity of {}", editor.setup().name(index)));
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let mut velocity = editor.setup().velocity(index);
            if let Some(speed) = setting_of(ui, name, velocity[axis], -300.0..=300.0, "/s") {
                velocity[axis] = speed as f32;
                editor.edit(|setup| setup.set_velocity(index, velocity));
            }
        }
        ui.add_space(8.0);
    }
    if options.shows(layer::STAND_IN) {
        overline(ui, "Shapes meet sprites by");
        ui.horizontal(|ui| {
            editor.edit(|setup| {
                choice(
                    ui,
                    &mut setup.sprites_by,
                    &[(StandIn::Box, "Box"), (StandIn::Circles, "Fitted circles")],
                )
            })
        });
        ui.add_space(8.0);
    }
}

fn pairs(ui: &mut Ui, editor: &mut SceneEditor<Sandbox>, options: DrawOptions) {
    overline(ui, "Touching pairs");
    let touching =
        if options.hide_verdict { Vec::new() } else { editor.outcome().touching.clone() };
    if touching.is_empty() {
        caption(ui, if options.hide_verdict { "Hidden" } else { "None" });
    }
    for pair in touching {
        let setup = editor.setup();
        let is_picked = pair.iter().all(|index| setup.pair.contains(index));
        if Chip::new(&format!("{} + {}", setup.name(pair[0]), setup.name(pair[1])))
            .selected(is_picked)
            .clicked(ui)
        {
            editor.edit(|setup| setup.pair = pair);
        }
    }
}
