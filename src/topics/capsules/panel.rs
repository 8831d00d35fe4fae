use egui::Ui;
use glam::Vec2;

use super::{Bug, Capsules, Listing, Outcome, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::props::Prop;
use crate::shapes::{Capsule, Circle, Segment, Shape};
use crate::toys::{Actor, Opener};
use crate::trace::{Trace, number_text};
use crate::ui::DrawOptions;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::setting_of;
use crate::ui::stage::{Figure, Piece, Side, Stage};

pub const ENTRY: Entry =
    Entry::new::<CapsulesPanel>("The toolbox", include_str!("../../../lessons/capsules.md"));

#[derive(Default)]
struct CapsulesPanel {
    stage: Stage,
}

impl Panel for CapsulesPanel {
    type Topic = Capsules;

    const OPENER: Opener = super::opener::film;

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<Capsules>,
        _options: DrawOptions,
    ) {
        controls.line(layer::RADIUS, |ui| {
            if let Some(radius) =
                setting_of(ui, "Radius", editor.setup().capsule.0.radius, 0.0..=40.0, "")
            {
                editor.edit(|setup| setup.capsule.0.radius = radius as f32);
            }
        });
        self.stage.more_controls(controls);
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Capsules>, options: DrawOptions) {
        self.stage.snaps_to_units = true;
        let mut figure = editor.edit(|setup| {
            let capsule = Piece::new(part::CAPSULE, &mut setup.capsule);
            self.stage.show(
                ui,
                options,
                setup.view,
                &mut [capsule, Piece::new(part::OTHER, &mut setup.other)],
            )
        });
        let setup = editor.setup();
        let outcome = editor.outcome();
        let capsule = setup.capsule.0;
        let other = setup.other.shape();

        if options.shows(layer::FLIGHT) {
            flight(&mut figure, capsule);
        }
        if editor.scene().bug == Some(Bug::NoClamp) && !options.hide_verdict {
            endless(&figure, capsule);
        }
        figure.shape(&Shape::Capsule(capsule), figure.pen(part::CAPSULE));
        figure.line(capsule.segment.from, capsule.segment.to, figure.pen(part::SEGMENT));
        figure.shape(&other, figure.pen(part::OTHER));
        if let Shape::Capsule(Capsule { segment, .. }) = other {
            figure.line(segment.from, segment.to, figure.pen(part::OTHER).thin());
        }
        if options.shows(layer::SHARE) {
            share(&mut figure, setup, outcome);
            return figure.finish();
        }
        if options.is_decided() && outcome.verdict.truth {
            figure.shared(&Shape::Capsule(capsule), &other);
        }
        if options.shows(layer::NEAREST) && !options.hide_verdict {
            let ring = Circle::new(outcome.nearest, capsule.radius);
            figure.ring(ring, figure.pen(part::NEAREST).dashed());
            nearest(&mut figure, setup, outcome, "distance");
        }
        if let Some(gap) =
            outcome.gap.filter(|_| options.shows(layer::GAP) && !options.hide_verdict)
        {
            let pen = figure.pen(part::GAP);
            figure.line(gap.on_a, gap.on_b, pen.width(4.0));
            [gap.on_a, gap.on_b].into_iter().for_each(|end| figure.dot(end, 2.0, true, pen));
            let words = format!("gap {}", number_text(gap.distance));
            figure.label_beside(words, Segment::new(gap.on_a, gap.on_b), Vec2::ONE, pen);
        }
        figure.verdict(ui, outcome.verdict, "");
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Capsules>, listing: Listing) -> Trace {
        match listing {
            Listing::Test => editor.outcome().test.clone(),
            Listing::Nearest => editor.outcome().search.clone(),
        }
    }
}

fn nearest(figure: &mut Figure, setup: &Capsules, outcome: &Outcome, name: &str) {
    let center = setup.other_center();
    let pen = figure.pen(part::NEAREST);
    figure.line(center, outcome.nearest, pen.dashed());
    // At an end, it has to show around the handle that is there.
    let segment = setup.capsule.0.segment;
    let is_at_an_end = [segment.from, segment.to]
        .iter()
        .any(|end| end.distance(outcome.nearest) < figure.points(3.0));
    figure.dot(outcome.nearest, if is_at_an_end { 10.5 } else { 5.0 }, true, pen);
    let away = center - outcome.nearest;
    if !name.is_empty() {
        let words = format!("{name} {}", number_text(away.length()));
        figure.label_beside(words, Segment::new(outcome.nearest, center), Vec2::NEG_ONE, pen);
    }
}

/// The segment as a ruler from 0 to 1, and the place on it of the point's shadow.
fn share(figure: &mut Figure, setup: &Capsules, outcome: &Outcome) {
    let segment = setup.capsule.0.segment;
    let center = setup.other_center();
    let shadow = segment.at(setup.share());
    let away = (shadow - center).normalize_or(segment.along().perp().normalize_or(Vec2::Y));
    let grey = figure.grey_pen();
    figure.extended(segment, grey.dashed().width(1.0));
    for (name, end) in [("0", segment.from), ("1", segment.to)] {
        let place = end + away * figure.points(10.0);
        figure.label(name, place, Side::toward(away), figure.pen(part::SEGMENT));
    }
    if figure.options.hide_verdict {
        return;
    }
    figure.held_arrow(segment.from, center, figure.pen(part::OTHER).thin());
    figure.line(center, shadow, grey.dashed());
    figure.dot(shadow, 4.0, false, grey);
    figure.reserve(Circle::new(shadow, figure.points(6.0)).bounds());

    let words = format!("share {}", number_text(setup.share()));
    let half = segment.along() / 2.0;
    figure.label_beside(
        words,
        Segment::new(shadow - half, shadow + half),
        away,
        figure.pen(part::NEAREST),
    );
    nearest(figure, setup, outcome, "");
}

/// What is left of a capsule without its clamp.
fn endless(figure: &Figure, capsule: Capsule) {
    let pen = figure.pen(part::LINE).dashed();
    let side = capsule.segment.along().normalize_or_zero().perp() * capsule.radius;
    figure.extended(capsule.segment, pen.width(0.8));
    for offset in [side, -side] {
        figure.extended(capsule.segment.moved(offset), pen);
    }
}

/// A ball in two frames, at the two ends of the capsule.
fn flight(figure: &mut Figure, capsule: Capsule) {
    let pen = figure.pen(part::CAPSULE);
    for (name, center, opacity) in
        [("before", capsule.segment.from, 0.4), ("after", capsule.segment.to, 1.0)]
    {
        let ball = Circle::new(center, capsule.radius);
        figure.actor(Actor::filling(Prop::Ball, ball.bounds()).faded_to(opacity));
        figure.label(name, center.with_y(ball.bounds().bottom), Side::Below, pen);
    }
}
