use crate::shapes::{Circle, Span};

/// The shadows of circles on the x axis, sorted by their left ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Shadows(Vec<(usize, Span)>);

impl Shadows {
    /// Sorts the shadows of `circles`.
    pub fn new(circles: &[Circle]) -> Self {
        let bounds = circles.iter().map(|circle| circle.loose_bounds());
        let spans = bounds.map(|rect| Span { start: rect.left, end: rect.right });
        let mut shadows: Vec<(usize, Span)> = spans.enumerate().collect();
        shadows.sort_unstable_by(|a, b| a.1.start.total_cmp(&b.1.start).then(a.0.cmp(&b.0)));
        Self(shadows)
    }

    /// From left to right: a circle's index, its shadow, and all that come after it.
    pub fn in_order(&self) -> impl Iterator<Item = (usize, Span, &[(usize, Span)])> {
        let all = self.0.iter().enumerate();
        all.map(|(place, &(index, shadow))| (index, shadow, &self.0[place + 1..]))
    }

    /// How many pairs [`sweep_pairs`](crate::collide::sweep_pairs) will test.
    pub fn tests(&self) -> u64 {
        let overlapping = |(_, own, later): (usize, Span, &[(usize, Span)])| {
            later.partition_point(|(_, other)| other.start <= own.end) as u64
        };
        self.in_order().map(overlapping).sum()
    }
}
