use crate::code::{Language, spelled};
use crate::scene::props::Prop;
use crate::scene::{Layer, Named, Part, Vocabulary};
use crate::shapes::Rect;
use crate::trace::{Call, Moment, Variable};

/// What the lesson and the learner's attention ask of a figure in this frame.
#[derive(Clone, Copy)]
pub struct DrawOptions<'a> {
    pub vocabulary: &'static Vocabulary,
    pub layers: &'a [&'static str],
    /// What is drawn under parts of the figure, by each part's name.
    pub props: &'a [(&'static str, Prop)],
    /// Props fade while a step is about arithmetic.
    pub prop_opacity: f32,
    /// The parts and variables that the pointer or the scrubber is on.
    pub spotlight: &'a [String],
    /// The name of the code view's open tab.
    pub listing: &'static str,
    /// How far its scrubber is, unless it is at the end.
    pub steps: Option<usize>,
    pub hide_verdict: bool,
    /// Names from the code are spelled as in this.
    pub language: Language,
    /// What the stage should frame, in place of the scene's view.
    pub extent: Option<Rect>,
    /// Whether the window is a phone's, where the figure has no room for buttons or panes.
    pub is_compact: bool,
    /// Whether the figure is drawn for a file, and so has no controls.
    pub is_printing: bool,
    /// Whether any run jumps to its end.
    pub is_still: bool,
}

impl DrawOptions<'_> {
    pub fn shows(&self, layer: Layer) -> bool {
        self.layers.contains(&layer.name)
    }

    /// A name or a condition of the shown code, as the learner sees it there.
    pub fn spell(&self, rust: &str) -> String {
        spelled(rust, self.language)
    }

    pub fn props_of(&self, part: Part) -> impl Iterator<Item = Prop> {
        self.props.iter().filter(move |(name, _)| *name == part.name).map(|(_, prop)| *prop)
    }

    pub fn is_lit(&self, part: Part) -> bool {
        self.spotlight.iter().any(|name| name == part.name)
    }

    pub fn is_variable_lit<T>(&self, variable: Variable<T>) -> bool {
        self.spotlight.iter().any(|name| name == variable.name)
    }

    /// The code view's open tab, as the topic's own `Listing`.
    pub fn open_listing<L: Named>(&self) -> L {
        L::named(self.listing)
    }

    pub fn is_open(&self, listing: impl Named) -> bool {
        self.listing == listing.name()
    }

    /// How much of a listing's trace the figure may use.
    ///
    /// A hidden verdict stops every trace short of its first decision, so a figure that
    /// draws from its moment cannot give the answer away.
    pub fn moment<'t>(&self, listing: impl Named, trace: &'t Call) -> Moment<'t> {
        match self.steps {
            _ if self.hide_verdict => Moment::before_deciding(trace),
            Some(steps) if self.is_open(listing) => Moment::after(trace, steps),
            _ => Moment::end(trace),
        }
    }

    /// Whether the answer is out: it is not hidden, and the scrubber has reached it.
    pub fn is_decided(&self) -> bool {
        !self.hide_verdict && self.steps.is_none()
    }
}
