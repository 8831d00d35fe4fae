use crate::scene::Vocabulary;
use crate::trace::{Call, Moment};

/// What the lesson and the learner's attention ask of a figure in this frame.
#[derive(Clone, Copy)]
pub struct DrawOptions<'a> {
    pub vocabulary: &'static Vocabulary,
    pub layers: &'a [&'static str],
    /// The names that the pointer or the scrubber is on.
    pub spotlight: &'a [String],
    /// The open tab of the code view.
    pub listing: &'static str,
    /// How far its scrubber is, unless it is at the end.
    pub steps: Option<usize>,
    pub hide_verdict: bool,
    pub is_presenting: bool,
}

impl DrawOptions<'_> {
    pub fn shows(&self, layer: &str) -> bool {
        debug_assert!(self.vocabulary.layers.contains(&layer), "unknown layer {layer}");
        self.layers.contains(&layer)
    }

    pub fn is_lit(&self, part: &str) -> bool {
        self.spotlight.iter().any(|name| name == part)
    }

    /// How much of a listing's trace the figure may use.
    ///
    /// A hidden verdict stops every trace short of its first decision, so a figure that
    /// draws from its moment cannot give the answer away.
    pub fn moment<'t>(&self, listing: &str, trace: &'t Call) -> Moment<'t> {
        match self.steps {
            _ if self.hide_verdict => Moment::before_deciding(trace),
            Some(steps) if listing == self.listing => Moment::after(trace, steps),
            _ => Moment::end(trace),
        }
    }

    /// Whether the answer is out: it is not hidden, and the scrubber has reached it.
    pub fn is_decided(&self) -> bool {
        !self.hide_verdict && self.steps.is_none()
    }
}
