use egui::Ui;
use glam::{BVec2, IVec2, ivec2, vec2};

use super::{
    Bug, Listing, Outcome, Player, SCANNED_TILE, TILE_SIDE, Tiles, VIEW, layer, part, twins,
};
use crate::collide::{tile_at, tiles_under};
use crate::player::{CopyChoice, Entry, Panel, SceneEditor};
use crate::scene::props::Prop;
use crate::shapes::{Rect, TileGrid, TileRange};
use crate::toys::{Actor, Opener};
use crate::trace::{Moment, Trace, Variable, variable};
use crate::ui::control_box::ControlBox;
use crate::ui::controls::{Tool, setting_of};
use crate::ui::stage::{Figure, Piece, Region, Side, Stage, dabs};
use crate::ui::{DrawOptions, fonts};

pub const ENTRY: Entry =
    Entry::new::<TilesPanel>("Shapes", include_str!("../../../lessons/tiles.md"));

const COLUMN: Variable<i32> = variable!(column in tile_at, tile_by_truncating, rect_tiles);
const ROW: Variable<i32> = variable!(row in tile_at, tile_by_truncating, rect_tiles);
const LAST: Variable<IVec2> = variable!(last in tiles_under);

#[derive(Default)]
struct TilesPanel {
    stage: Stage,
    tool: Tool,
}

impl Panel for TilesPanel {
    type Topic = Tiles;

    const OPENER: Opener = super::opener::film;

    const CHOICES: &[CopyChoice<Tiles>] =
        &[|to, from| to.size = from.size, |to, from| to.solid.clone_from(&from.solid)];

    fn on_load(&mut self, _setup: &Self::Topic, options: DrawOptions) {
        if !options.shows(layer::PAINT) {
            self.tool = Tool::Move;
        }
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<Tiles>,
        _options: DrawOptions,
    ) {
        controls.line(layer::PAINT, |ui| self.tool.choose(ui));
        controls.line(layer::SIZE, |ui| {
            for (axis, name) in ["Tile width", "Tile height"].into_iter().enumerate() {
                if let Some(side) = setting_of(ui, name, editor.setup().size[axis], TILE_SIDE, "") {
                    editor.edit(|setup| setup.size[axis] = side as f32);
                }
            }
        });
        self.stage.more_controls(controls);
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Tiles>, options: DrawOptions) {
        self.stage.snaps_to_units = true;
        self.stage.has_grid = false;
        self.stage.brush_cell = editor.setup().size;
        self.stage.is_painting = self.tool != Tool::Move;
        let mut figure = editor.edit(|setup| {
            let piece = match &mut setup.player {
                Player::Point(point) => Piece::new(part::POINT, point),
                Player::Rect(corners) => Piece::new(part::RECT, corners),
            };
            let figure = self.stage.show(ui, options, VIEW, &mut [piece]);
            for place in figure.brush.into_iter().flat_map(dabs) {
                let tile = tile_at(place, setup.grid()).to_array();
                if self.tool == Tool::Paint {
                    setup.solid.insert(tile)
                } else {
                    setup.solid.remove(&tile)
                };
            }
            figure
        });
        let setup = editor.setup();
        let outcome = editor.outcome();
        let grid = setup.grid();

        level(&figure, setup);
        if !options.hide_verdict {
            match options.open_listing() {
                Listing::Scan => scan(&figure, setup, options.moment(Listing::Scan, &outcome.scan)),
                Listing::Divide => {
                    let moment = options.moment(Listing::Divide, &outcome.divide);
                    let truncates = editor.scene().bug == Some(Bug::Truncating);
                    divide(&mut figure, grid, outcome.tile, truncates, moment);
                }
                Listing::Range | Listing::Box => covered(&mut figure, grid, outcome),
            }
        }
        match setup.player {
            Player::Point(point) if options.is_decided() && outcome.verdict.hit => {
                figure.spark(point)
            }
            Player::Point(_) => {}
            Player::Rect(corners) => {
                figure.rect(corners.rect(), figure.pen(part::RECT));
                let solid_under =
                    tiles_in(outcome.under).filter(|tile| setup.solid.contains(&tile.to_array()));
                for tile in solid_under.filter(|_| options.is_decided()) {
                    figure.hatch(&[Region::Rect(corners.rect()), Region::Rect(grid.rect_of(tile))]);
                }
            }
        }
        // They would tell which column a point is in.
        if !options.hide_verdict {
            numbering(&mut figure, grid);
        }
        let detail = match (options.is_open(Listing::Scan), outcome.verdict.hit) {
            (true, _) => format!("Tiles asked: {}", outcome.scan.times_set(SCANNED_TILE)),
            (false, true) => "In a solid tile".to_owned(),
            (false, false) => "In no solid tile".to_owned(),
        };
        figure.verdict(ui, outcome.verdict, &detail);
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Tiles>, listing: Listing) -> Trace {
        let outcome = editor.outcome();
        match listing {
            Listing::Divide => outcome.divide.clone(),
            Listing::Scan => outcome.scan.clone(),
            Listing::Range => outcome.range.clone(),
            Listing::Box => outcome.box_test.clone(),
        }
    }
}

fn tiles_in(range: TileRange) -> impl Iterator<Item = IVec2> {
    (range.first.y..=range.last.y)
        .flat_map(move |row| (range.first.x..=range.last.x).map(move |column| ivec2(column, row)))
}

fn rect_of(range: TileRange, grid: TileGrid) -> Rect {
    grid.rect_of(range.first).union(grid.rect_of(range.last))
}

fn level(figure: &Figure, setup: &Tiles) {
    let grid = setup.grid();
    let visible = tiles_under(figure.camera.visible(), setup.grid());
    for axis in 0..2 {
        for index in visible.first[axis]..=visible.last[axis] {
            let colour = if index == 0 { figure.palette.muted } else { figure.palette.border };
            figure.rule(
                axis,
                index as f32 * grid.size()[axis],
                figure.grey_pen().width(1.0).colour(colour),
            );
        }
    }
    let pen = figure.pen(part::SOLID).thin();
    for tile in setup.solid.iter().map(|&tile| grid.rect_of(tile.into())) {
        let brickwork = Actor::filling(Prop::Wall, tile);
        figure.stretched(brickwork.faded_to(0.6 * figure.options.prop_opacity.max(0.5)));
        figure.rect(tile, pen);
    }
}

/// Column numbers along the bottom, and row numbers down the right.
fn numbering(figure: &mut Figure, grid: TileGrid) {
    let area = figure.camera.reachable();
    let visible = tiles_under(area, grid);
    let pen = figure.pen(part::TILE);
    for axis in 0..2 {
        // Small tiles leave room for only some of their numbers.
        let every = (22.0 / (grid.size()[axis] * figure.camera.scale)).ceil() as i32;
        for index in
            (visible.first[axis] + 1..visible.last[axis]).filter(|index| index % every == 0)
        {
            let mut place = area.max();
            place[axis] = (index as f32 + 0.5) * grid.size()[axis];
            figure.margin_note(index.to_string(), place, pen);
        }
    }
    figure.margin_note(
        "column".to_owned(),
        vec2(area.left + figure.points(16.0), area.bottom),
        pen,
    );
}

fn scan(figure: &Figure, setup: &Tiles, scan: Moment) {
    let grid = setup.grid();
    let pen = figure.pen(part::TILE);
    figure.outline(rect_of(setup.level(), grid), figure.grey_pen());
    let asked = scan.turns(SCANNED_TILE);
    for (number, tile) in (1..).zip(scan.values(SCANNED_TILE)) {
        let rect = grid.rect_of(tile);
        figure.wash(rect, pen.colour.gamma_multiply(0.16));
        if rect.size().min_element() * figure.camera.scale >= 30.0 {
            let corner = figure.camera.to_screen(rect.min()) + egui::vec2(4.0, 2.0);
            figure.painter.text(
                corner,
                egui::Align2::LEFT_TOP,
                number,
                fonts::regular(11.0),
                pen.colour,
            );
        }
        if number == asked && (!scan.is_end() || scan.deciding().is_some()) {
            figure.outline(rect, pen);
        }
    }
}

/// The column, then the row, as the code finds them. The tile is where they cross.
fn divide(figure: &mut Figure, grid: TileGrid, found: IVec2, truncates: bool, divide: Moment) {
    // Truncating moves each tile below zero up by one, and so gives tile 0 the room of two.
    let below_zero =
        |last: i32| IVec2::from(found.cmple(IVec2::splat(last)) & BVec2::splat(truncates));
    let range = TileRange { first: found - below_zero(0), last: found - below_zero(-1) };
    let tile = rect_of(range, grid);
    let visible = figure.camera.visible();
    for (axis, variable, part) in [(0, COLUMN, part::COLUMN), (1, ROW, part::ROW)] {
        if divide.value(variable).is_none() {
            continue;
        }
        let mut from = visible.min();
        let mut to = visible.max();
        from[axis] = tile.min()[axis];
        to[axis] = tile.max()[axis];
        let pen = figure.pen(part);
        figure.wash(
            Rect::from_corners(from, to),
            pen.colour.gamma_multiply(if pen.is_lit { 0.22 } else { 0.1 }),
        );
    }
    if divide.value(ROW).is_some() {
        figure.outline(tile, figure.pen(part::TILE).width(3.5));
        let is_elsewhere = tile != grid.rect_of(found);
        if is_elsewhere {
            figure.outline(grid.rect_of(found), figure.pen(part::TILE).dashed());
        }
        let text = format!(
            "{}tile ({}, {})",
            if is_elsewhere { "all taken for " } else { "" },
            found.x,
            found.y
        );
        figure.label(text, vec2(tile.center().x, tile.top), Side::Above, figure.pen(part::TILE));
    }
}

fn covered(figure: &mut Figure, grid: TileGrid, outcome: &Outcome) {
    let TileRange { first, last } = outcome.under;
    let pen = figure.pen(part::UNDER);
    let is_only_first = figure.options.moment(Listing::Range, &outcome.range).value(LAST).is_none();
    let area = rect_of(TileRange { first, last: if is_only_first { first } else { last } }, grid);
    figure.rect(area, pen.dashed().width(2.5));
    if !is_only_first {
        let text = format!("({}, {}) to ({}, {})", first.x, first.y, last.x, last.y);
        figure.label(text, vec2(area.center().x, area.top), Side::Above, pen);
    }
    let test = figure.options.moment(Listing::Box, &outcome.box_test);
    if let Some(tile) = test.cell(COLUMN, ROW).filter(|_| !test.is_end()) {
        figure.cursor(grid.rect_of(tile), false);
    }
}
