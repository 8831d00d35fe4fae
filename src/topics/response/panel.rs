mod ball;

use egui::Ui;
use glam::Vec2;

use super::{Listing, Outcome, Response, layer, part, twins};
use crate::collide::Contact;
use crate::player::undo::is_between_gestures;
use crate::player::{CopyChoice, Entry, Panel, SceneEditor};
use crate::scene::Role;
use crate::scene::geometry::View;
use crate::shapes::Rect;
use crate::toys::Opener;
use crate::trace::Value;
use crate::trace::{Moment, Trace, Variable, number_text, variable};
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::setting_of;
use crate::ui::icon::Icon;
use crate::ui::motion::Replay;
use crate::ui::stage::{Arrow, Badge, Draggable, Figure, Piece, Side, Stage};

pub const ENTRY: Entry =
    Entry::new::<ResponsePanel>("Motion", include_str!("../../../lessons/response.md"));

const WAYS_OUT: [Variable<Contact>; 4] = [
    variable!(left in rect_contact),
    variable!(right in rect_contact),
    variable!(up in rect_contact),
    variable!(down in rect_contact),
];
const BEST: Variable<Contact> = variable!(best in rect_contact);
const OUTWARD: Variable<f32> = variable!(outward in slide, bounce, bounce_always);

#[derive(Default)]
struct ResponsePanel {
    stage: Stage,
    replay: Replay,
    /// The revision of the scene that the replay is of.
    replayed: u64,
}

impl Panel for ResponsePanel {
    type Topic = Response;

    const OPENER: Opener = super::opener::film;

    const CHOICES: &[CopyChoice<Response>] = &[|to, from| to.restitution = from.restitution];

    fn extent(setup: &Response, options: DrawOptions) -> Option<Rect> {
        let a = setup.a.bounds();
        let b = setup.b.bounds();
        let reach = match options.shows(layer::WAYS) {
            // Each way out ends where a would just touch b.
            true => Rect::from_corners(b.min() - a.size() / 2.0, b.max() + a.size() / 2.0),
            false => Rect::from_corners(
                a.center() - setup.velocity.with_x(0.0),
                a.center() + setup.velocity,
            ),
        };
        let has_own_view = setup.view != View::default() || options.shows(layer::PATH);
        (!has_own_view).then(|| a.union(b).union(reach))
    }

    fn on_load(&mut self, _setup: &Response, _options: DrawOptions) {
        self.replay = Replay::default();
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<Response>,
        options: DrawOptions,
    ) {
        let restitution = |ui: &mut Ui| {
            let percent = (editor.setup().restitution * 100.0).round();
            if let Some(percent) = setting_of(ui, "Restitution", percent, 0.0..=100.0, "%") {
                editor.edit(|setup| setup.restitution = percent as f32 / 100.0);
            }
        };
        controls.line(
            if options.shows(layer::PATH) { layer::PATH } else { layer::BOUNCE },
            restitution,
        );
        if is_moving(options) {
            controls.always("replay", |ui| {
                if Chip::new("Watch it move").icon(Icon::Play).clicked(ui) {
                    self.replay.restart();
                }
            });
        }
        self.stage.more_controls(controls);
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Response>, options: DrawOptions) {
        let is_moving = is_moving(options);
        let mut figure = editor.edit(|setup| {
            let velocity =
                &mut Arrow { tail: setup.a.handles()[0].at, vector: &mut setup.velocity };
            let mut pieces =
                vec![Piece::new(part::A, &mut setup.a), Piece::new(part::B, &mut setup.b)];
            pieces.extend(is_moving.then_some(Piece::new(part::VELOCITY, velocity)));
            self.stage.show(ui, options, setup.view, &mut pieces)
        });
        let setup = editor.setup();
        let outcome = editor.outcome();
        let a = setup.a.shape();
        let b = setup.b.shape();
        let middle = setup.a.handles()[0].at;
        if std::mem::replace(&mut self.replayed, editor.revision()) != editor.revision() {
            self.replay = Replay::default();
        }
        if is_moving {
            // It would give the answer away, and would distract from a drag.
            let may_play = !options.hide_verdict && !options.is_still && is_between_gestures(ui);
            let seconds = may_play.then(|| self.replay.advance(ui, ball::SECONDS)).flatten();
            ball::paint(&figure, setup, outcome, seconds);
        }
        figure.shape(&b, figure.pen(part::B).lit_if(options.is_lit(part::RECT)));
        figure.shape(&a, figure.pen(part::A).lit_if(options.is_lit(part::CIRCLE)));
        if options.shows(layer::PATH) {
            flight(ui, &mut figure, setup, outcome, middle);
        } else {
            let detail = match outcome.left_over {
                0.05.. => format!("Wrong! It is still {} deep.", number_text(outcome.left_over)),
                _ => String::new(),
            };
            figure.verdict(ui, outcome.verdict(), &detail);
        }
        if options.shows(layer::WAYS) && !options.hide_verdict {
            ways(&mut figure, middle, options.moment(Listing::Contact, &outcome.contact_trace));
        }
        if is_moving {
            figure.held_arrow(middle, middle + setup.velocity, figure.pen(part::VELOCITY));
            figure.label(
                "velocity",
                middle + setup.velocity,
                Side::toward(setup.velocity),
                figure.pen(part::VELOCITY),
            );
        }
        match outcome.contact.filter(|_| !options.hide_verdict && !options.shows(layer::PATH)) {
            Some(contact) if is_moving => {
                turned_velocity(&mut figure, setup, outcome, contact, middle)
            }
            Some(contact) if options.is_decided() => push(&mut figure, setup, contact, middle),
            _ => {}
        }
        figure.name(part::A, setup.a.bounds().min(), Side::Left);
        figure.name(part::B, setup.b.bounds().max(), Side::Right);
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Response>, listing: Listing) -> Trace {
        let outcome = editor.outcome();
        match listing {
            Listing::Contact => outcome.contact_trace.clone(),
            Listing::Slide => outcome.slide_trace.clone(),
            Listing::Bounce => outcome.bounce_trace.clone(),
            Listing::Path => outcome.path.trace.clone(),
        }
    }
}

/// Whether the step is about a velocity.
fn is_moving(options: DrawOptions) -> bool {
    [layer::SLIDE, layer::BOUNCE, layer::PATH].into_iter().any(|layer| options.shows(layer))
}

/// The four ways out, each once the code has measured it.
fn ways(figure: &mut Figure, middle: Vec2, test: Moment) {
    let best = test.value(BEST).filter(|_| test.is_end());
    for variable in WAYS_OUT {
        let Some(way) = test.value(variable).filter(|&way| Some(way) != best && way.depth > 0.0)
        else {
            continue;
        };
        let name = variable.name;
        let pen = figure
            .role_pen(Role::Construction)
            .thin()
            .lit_if(figure.options.is_variable_lit(variable));
        figure.arrow(middle, middle + way.push(), pen);
        figure.label(
            format!("{name} {}", number_text(way.depth)),
            middle + way.push(),
            Side::toward(way.normal),
            pen,
        );
    }
}

fn push(figure: &mut Figure, setup: &Response, contact: Contact, middle: Vec2) {
    figure.shared(&setup.a.shape(), &setup.b.shape());
    if figure.options.shows(layer::GHOST) {
        figure.ghost(&setup.a.moved(contact.push()).shape(), figure.pen(part::GHOST));
    }
    let pen = figure.pen(part::NORMAL);
    let tip = middle + contact.push();
    figure.arrow(middle, tip, pen.width(3.5));
    let depth = format!("depth {}", number_text(contact.depth));
    let words = match figure.options.shows(layer::WAYS) {
        true => depth,
        false => format!(
            "{depth}, normal {}",
            Value::Vector((contact.normal * 100.0).round() / 100.0 + 0.0)
        ),
    };
    figure.label(words, tip, Side::toward(contact.normal), pen);
}

/// The velocity split along the normal, and what it becomes.
fn turned_velocity(
    figure: &mut Figure,
    setup: &Response,
    outcome: &Outcome,
    contact: Contact,
    middle: Vec2,
) {
    let (listing, trace, after) = match figure.options.shows(layer::BOUNCE) {
        true => (Listing::Bounce, &outcome.bounce_trace, outcome.bounced),
        false => (Listing::Slide, &outcome.slide_trace, outcome.slid),
    };
    let moment = figure.options.moment(listing, trace);
    figure.normal(middle, contact.normal, figure.pen(part::NORMAL));
    if let Some(outward) = moment.value(OUTWARD) {
        let pen = figure.pen(part::OUTWARD).dashed();
        let tip = middle + contact.normal * outward;
        figure.path(&[middle, tip, middle + setup.velocity], pen);
        figure.label(format!("outward = {}", number_text(outward)), tip, Side::Left, pen);
    }
    if moment.is_end() {
        let pen = figure.pen(part::AFTER);
        figure.arrow(middle, middle + after, pen.width(3.5));
        figure.label("after", middle + after, Side::toward(after), pen);
    }
}

/// Where a is after each tick.
fn flight(ui: &Ui, figure: &mut Figure, setup: &Response, outcome: &Outcome, middle: Vec2) {
    let path = &outcome.path;
    let is_pending = figure.options.hide_verdict;
    let word = match path.is_stuck {
        _ if is_pending => figure.pending_word(),
        true if outcome.is_wrong => "Stuck",
        // It is leaving slowly, or has no speed left.
        true => "Still in",
        false => "Free",
    };
    figure.badge(
        ui,
        &Badge {
            word,
            is_lit: path.is_stuck && !is_pending,
            is_pending,
            detail: "",
            is_wrong: false,
        },
    );
    if is_pending {
        return;
    }
    let Some(&(last, _)) = path.ticks.last() else { return };
    let pen = figure.pen(part::AFTER);
    let places: Vec<Vec2> =
        [middle].into_iter().chain(path.ticks.iter().map(|tick| middle + tick.0)).collect();
    figure.path(&places, pen.thin());
    for &(offset, hits) in &path.ticks {
        let (radius, pen) =
            if hits { (2.5, figure.role_pen(Role::Hit).thin()) } else { (1.0, pen) };
        figure.dot(middle + offset, radius, !hits, pen);
    }
    let ended = setup.a.moved(last);
    figure.ghost(&ended.shape(), figure.pen(part::GHOST));
    figure.shared(&ended.shape(), &setup.b.shape());
    figure.label(
        format!("after {} ticks", path.ticks.len()),
        (middle + last).with_y(ended.bounds().top),
        Side::Above,
        pen,
    );
}
