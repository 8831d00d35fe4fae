mod item;

use egui::{Key, Ui};
use glam::Vec2;

use super::{Bench, Panel};
use crate::shapes::Shape;
use crate::topics::sandbox::{Item, MAX_ITEMS, Outcome, Sandbox, StandIn, VIEW};
use crate::trace::{Call, Function, Trace};
use crate::ui::Cues;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, choice, overline};
use crate::ui::pane::side_pane;
use crate::ui::stage::{Draggable, Figure, Piece, Region, Side, Stage};

#[derive(Default)]
pub struct SandboxPanel {
    stage: Stage,
}

impl Panel for SandboxPanel {
    type Topic = Sandbox;

    const CODE_LINES: usize = 8;

    fn toolbar(&mut self, ui: &mut Ui, bench: &mut Bench<Sandbox>, _cues: Cues) {
        bench.edit(|setup| {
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

    fn stage(&mut self, ui: &mut Ui, bench: &mut Bench<Sandbox>, cues: Cues) {
        side_pane(ui, 230.0, |ui| pairs(ui, bench, cues));
        self.stage.snaps_to_units = true;
        let items_before = bench.setup().items.clone();
        let mut figure = bench.edit(|setup| {
            let (pair, count) = (setup.pair, setup.items.len());
            let names: Vec<String> = (0..count).map(|index| setup.name(index)).collect();
            let items = setup.items.iter_mut().zip(&names).enumerate();
            let mut pieces: Vec<Piece> = items
                .map(|(index, (item, name))| Piece::in_crowd(name, part_of(index, pair), item))
                .collect();
            self.stage.select(pair[0]);
            let figure = self.stage.show(ui, cues, VIEW, &mut pieces);
            if count >= 2 {
                setup.pick(self.stage.selected());
            }
            figure
        });
        if bench.setup().items != items_before {
            follow_contact(bench);
        }
        let (setup, outcome) = (bench.setup(), bench.outcome());

        for (index, (item, shape)) in setup.items.iter().zip(&outcome.shapes).enumerate() {
            let pen = figure.pen_or_grey(part_of(index, setup.pair));
            let is_sprite = matches!(item, Item::Sprite(_));
            if let Item::Sprite(sprite) = item {
                figure.art(&sprite.art, sprite.bounds(), 1.0);
            }
            for region in regions(shape) {
                match (region, is_sprite) {
                    (Region::Rect(rect), false) => figure.rect(rect, pen),
                    (Region::Rect(rect), true) => figure.outline(rect, pen.thin()),
                    (Region::Circle(circle), false) => figure.circle(circle, pen),
                    (Region::Circle(circle), true) => {
                        figure.ring(circle, pen.colour(figure.palette.paper).width(4.0));
                        figure.ring(circle, pen.thin());
                    }
                }
            }
            let bounds = item.bounds();
            figure.label(setup.name(index), bounds.center().with_y(bounds.top), Side::Above, pen);
        }
        for &pair in outcome.touching.iter().filter(|_| !cues.hide_verdict) {
            contact(&figure, setup, outcome, pair);
        }
        if let Some((verdict, _)) = outcome.picked {
            figure.verdict(
                ui,
                verdict,
                &format!("{} and {}", setup.name(setup.pair[0]), setup.name(setup.pair[1])),
            );
        }
        figure.finish();
    }

    fn trace(&self, bench: &Bench<Sandbox>, _listing: &str) -> Trace {
        let waiting = || Call::not_run(Function::named("hit"));
        bench.outcome().picked.as_ref().map_or_else(waiting, |(_, trace)| trace.clone())
    }
}

/// If the item that is being moved misses its partner but touches another, shows that pair.
fn follow_contact(bench: &mut Bench<Sandbox>) {
    let [moved, partner] = bench.setup().pair;
    let pairs = bench.outcome().touching.iter().filter(|pair| pair.contains(&moved));
    let touched: Vec<usize> = pairs.map(|&[a, b]| if a == moved { b } else { a }).collect();
    if let Some(&other) = touched.first().filter(|_| !touched.contains(&partner)) {
        bench.edit(|setup| setup.pair = [moved, other]);
    }
}

fn part_of(index: usize, pair: [usize; 2]) -> &'static str {
    pair.iter().position(|&picked| picked == index).map_or("", |place| ["a", "b"][place])
}

fn regions(shape: &Shape) -> Vec<Region> {
    match shape {
        Shape::Point(_) => Vec::new(),
        Shape::Rect(rect) => vec![Region::Rect(*rect)],
        Shape::Circle(circle) => vec![Region::Circle(*circle)],
        Shape::Compound(compound) => compound.parts().iter().copied().map(Region::Circle).collect(),
    }
}

/// Hatches what a pair shares, and joins the two with a line, since a mere touch has no area.
fn contact(figure: &Figure, setup: &Sandbox, outcome: &Outcome, pair: [usize; 2]) {
    let pen = figure.pen("touching");
    let [from, to]: [Vec2; 2] = pair.map(|index| setup.items[index].bounds().center());
    figure.line(from, to, pen.dashed());
    if let Some((a, b)) = setup.sprites(pair) {
        return figure.shared_pixels(a, b, pen.is_lit);
    }
    let [a, b] = pair.map(|index| &outcome.shapes[index]);
    for shape in [a, b] {
        if let Shape::Point(point) = shape {
            figure.spark(*point);
        }
    }
    for part in regions(a) {
        regions(b).into_iter().for_each(|other| figure.hatch(&[part, other]));
    }
}

fn pairs(ui: &mut Ui, bench: &mut Bench<Sandbox>, cues: Cues) {
    if cues.shows("stand-in") {
        overline(ui, "Shapes meet sprites by");
        ui.horizontal(|ui| {
            bench.edit(|setup| {
                choice(
                    ui,
                    &mut setup.sprites_by,
                    &[(StandIn::Box, "Box"), (StandIn::Circles, "Fitted circles")],
                )
            })
        });
        ui.add_space(8.0);
    }
    overline(ui, "Touching pairs");
    let touching = if cues.hide_verdict { Vec::new() } else { bench.outcome().touching.clone() };
    if touching.is_empty() {
        caption(ui, if cues.hide_verdict { "Hidden" } else { "None" });
    }
    for pair in touching {
        let setup = bench.setup();
        let is_picked = pair.iter().all(|index| setup.pair.contains(index));
        if Chip::new(&format!("{} + {}", setup.name(pair[0]), setup.name(pair[1])))
            .selected(is_picked)
            .clicked(ui)
        {
            bench.edit(|setup| setup.pair = pair);
        }
    }
}
