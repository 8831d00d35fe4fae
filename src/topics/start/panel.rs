use std::time::Duration;

use egui::Ui;
use glam::{Vec2, vec2};

use super::{Listing, Start, TARGET, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Topic;
use crate::scene::geometry::View;
use crate::topics::duel::panel::Arena;
use crate::topics::duel::pilot::Pilot;
use crate::topics::duel::{self, Duel};
use crate::toys::Opener;
use crate::trace::{Trace, number_text};
use crate::ui::DrawOptions;
use crate::ui::control_box::ControlBox;
use crate::ui::language;
use crate::ui::stage::{Piece, Side, Stage};

pub const ENTRY: Entry =
    Entry::new::<StartPanel>("Start", include_str!("../../../lessons/start.md")).on_short_path();

/// By then a shot is in the air, so the hit test has values from the first frame.
const HEAD_START: Duration = Duration::from_millis(1300);
const VIEW: View = View::new(-50.0, -30.0, 380.0, 170.0);

#[derive(Default)]
struct StartPanel {
    stage: Stage,
    arena: Arena,
}

/// A duel in which both ships fly themselves.
fn demonstration() -> Duel {
    Duel { player: Pilot::Hunter, turn_rate: 2.0, show_colliders: true, ..Duel::default() }
}

impl Panel for StartPanel {
    type Topic = Start;

    const OPENER: Opener = super::opener::film;

    fn is_timed(options: DrawOptions) -> bool {
        options.shows(layer::GAME)
    }

    fn on_load(&mut self, _setup: &Self::Topic, options: DrawOptions) {
        self.arena.restart();
        self.arena.head_start = HEAD_START;
        self.arena.lingers_on_hits = true;
        self.arena.is_slow = options.shows(layer::SLOW);
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        _editor: &mut SceneEditor<Start>,
        options: DrawOptions,
    ) {
        controls.line(layer::LANGUAGE, language::choices);
        if !options.shows(layer::GAME) {
            self.stage.more_controls(controls);
        }
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Start>, options: DrawOptions) {
        if options.shows(layer::GAME) {
            let duel = demonstration();
            self.arena.bar(ui, &duel, duel.run(None));
            let shows_hit_test = options.is_open(Listing::Hit);
            return self.arena.field(ui, options, &duel, duel.run(None), shows_hit_test);
        }
        let mut figure = editor.edit(|setup| {
            self.stage.show(ui, options, VIEW, &mut [Piece::new(part::POINT, &mut setup.point)])
        });
        let point = editor.setup().point;
        let verdict = editor.outcome().verdict;
        figure.circle(TARGET, figure.pen(part::CIRCLE));
        figure.name(part::CIRCLE, TARGET.center, Side::On);
        let corner = vec2(point.x, 0.0);
        let arrows =
            [(part::X, Vec2::ZERO, corner, Side::Below), (part::Y, corner, point, Side::Right)];
        for (axis, (part, from, to, side)) in arrows.into_iter().enumerate() {
            figure.rule(axis, 0.0, figure.grey_pen().width(1.0));
            figure.arrow(from, to, figure.pen(part));
            let text = format!("{} = {}", part.name, number_text(point[axis]));
            figure.label(text, from.midpoint(to), side, figure.pen(part));
        }
        figure.label("(0, 0)", Vec2::ZERO, Side::Left, figure.grey_pen());
        figure.name(part::POINT, point + vec2(0.0, figure.points(15.0)), Side::Below);
        if options.is_decided() && verdict.hit {
            figure.spark(point);
        }
        figure.verdict(ui, verdict, "");
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Start>, listing: Listing) -> Trace {
        let settings = demonstration().run(None);
        match listing {
            Listing::Point => editor.outcome().test.clone(),
            Listing::Hit => self.arena.trace(duel::Listing::Hit, settings),
            Listing::Drift => self.arena.trace(duel::Listing::Drift, settings),
        }
    }
}
