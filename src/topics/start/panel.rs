use egui::Ui;
use glam::{Vec2, vec2};

use super::{Start, TARGET};
use crate::player::{Panel, SceneEditor};
use crate::scene::Topic;
use crate::scene::geometry::View;
use crate::sim::duel::Pilot;
use crate::topics::duel::Duel;
use crate::topics::duel::panel::Arena;
use crate::trace::{Trace, number_text};
use crate::ui::DrawOptions;
use crate::ui::controls::caption;
use crate::ui::stage::{Piece, Side, Stage};

const VIEW: View = View::new(-40.0, -20.0, 440.0, 180.0);

#[derive(Default)]
pub struct StartPanel {
    stage: Stage,
    arena: Arena,
}

/// A duel in which both ships fly themselves.
fn demonstration() -> Duel {
    Duel { player: Pilot::Hunter, turn_rate: 2.0, show_colliders: true, ..Duel::default() }
}

impl Panel for StartPanel {
    type Topic = Start;

    const CODE_LINES: usize = 6;

    fn on_load(&mut self, _setup: &Self::Topic, options: DrawOptions) {
        self.arena.restart();
        self.arena.is_slow = options.shows("slow");
    }

    fn toolbar(&mut self, ui: &mut Ui, _editor: &mut SceneEditor<Start>, options: DrawOptions) {
        if options.shows("game") {
            caption(
                ui,
                if ui.input(|input| input.has_touch_screen()) {
                    "It plays itself."
                } else {
                    "Arrow keys and Space take over."
                },
            );
        }
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Start>, options: DrawOptions) {
        if options.shows("game") {
            let duel = demonstration();
            self.arena.bar(ui, &duel, duel.run(None));
            return self.arena.field(ui, options, &duel, duel.run(None));
        }
        let mut figure = editor.edit(|setup| {
            self.stage.show(ui, options, VIEW, &mut [Piece::new("point", &mut setup.point)])
        });
        let (point, (verdict, _)) = (editor.setup().point, editor.outcome());
        figure.circle(TARGET, figure.pen("circle"));
        figure.name("circle", TARGET.center, Side::On);
        let corner = vec2(point.x, 0.0);
        for (axis, (name, from, to, side)) in
            [("x", Vec2::ZERO, corner, Side::Below), ("y", corner, point, Side::Right)]
                .into_iter()
                .enumerate()
        {
            figure.rule(axis, 0.0, figure.pen_or_grey("").width(1.0));
            figure.arrow(from, to, figure.pen(name));
            figure.label(
                format!("{name} = {}", number_text(point[axis])),
                from.midpoint(to),
                side,
                figure.pen(name),
            );
        }
        figure.label("(0, 0)", Vec2::ZERO, Side::Left, figure.pen_or_grey(""));
        figure.name("point", point + vec2(0.0, figure.points(15.0)), Side::Below);
        if options.is_decided() && verdict.hit {
            figure.spark(point);
        }
        figure.verdict(ui, *verdict, "");
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Start>, listing: &str) -> Trace {
        if listing == "point" {
            editor.outcome().1.clone()
        } else {
            self.arena.trace(listing, demonstration().run(None))
        }
    }
}
