//! Fits circles to a mask, so that few pixels are wrongly covered or wrongly left out.
//!
//! Each circle in turn is moved to where it does most good, given the others. That is a local
//! search, so it runs from a few different starts. Nothing in it is random.

use std::ops::Range;

use glam::{IVec2, Vec2, vec2};

use crate::shapes::{Circle, Mask};

/// Centres and radii are multiples of this, so they are exact in `f32` and short in an export.
const FINEST: f32 = 0.25;
/// The largest radius that each start seeds with, as a share of the mask's longer side.
const STARTS: [f32; 4] = [0.6, 0.3, 0.2, 0.14];
const ROUNDS: usize = 4;

/// Up to `count` circles, largest first, measured from the middle of the mask.
/// There are fewer if another would not help.
pub fn fit_circles(mask: &Mask, count: usize) -> Vec<Circle> {
    let side = mask.size().max_element() as f32;
    let fits = STARTS.map(|share| Fit::search(mask, count, (side * share).max(1.0)));
    let Some(mut best) = fits.into_iter().rev().max_by_key(|fit| fit.score) else {
        return Vec::new();
    };
    best.circles.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    let middle = mask.size().as_vec2() / 2.0;
    best.circles.iter().map(|circle| Circle::new(circle.center - middle, circle.radius)).collect()
}

struct Fit {
    circles: Vec<Circle>,
    /// Solid pixels covered, less clear ones covered.
    score: i32,
}

impl Fit {
    fn search(mask: &Mask, count: usize, largest: f32) -> Self {
        let mut gains = Gains::new(mask);
        let mut fit = Self { circles: Vec::new(), score: 0 };
        for _ in 0..count {
            gains.exclude(&fit.circles);
            let (circle, gain) = gains.best_anywhere(largest, largest);
            if gain > 0 {
                fit.circles.push(circle);
                fit.score += gain;
            }
        }
        for round in 0..ROUNDS {
            for _ in 0..fit.circles.len() {
                let old = fit.circles.remove(0);
                gains.exclude(&fit.circles);
                let mut best = gains.climb(old, f32::INFINITY);
                // Every other round, try to move a circle that adds little to where it helps more.
                if round % 2 == 1 {
                    best = std::cmp::max_by_key(
                        gains.best_anywhere(largest, f32::INFINITY),
                        best,
                        |found| found.1,
                    );
                }
                fit.score += best.1 - gains.of(old);
                fit.circles.push(best.0);
            }
        }
        fit
    }
}

/// What covering each pixel would gain: 1 if solid, -1 if clear, 0 if already covered.
struct Gains {
    size: IVec2,
    alone: Vec<i8>,
    /// Running sums along each row, so that a circle costs two look-ups a row.
    sums: Vec<i32>,
}

impl Gains {
    fn new(mask: &Mask) -> Self {
        let size = mask.size();
        let gain = |n| if mask.is_solid(n % size.x, n / size.x) { 1 } else { -1 };
        Self { size, alone: (0..size.element_product()).map(gain).collect(), sums: Vec::new() }
    }

    fn exclude(&mut self, covered: &[Circle]) {
        let width = self.size.x;
        self.sums.clear();
        for (y, row) in (0..).zip(self.alone.chunks(width.max(1) as usize)) {
            let mut row = row.to_vec();
            for span in covered.iter().map(|&circle| span(circle, y)) {
                row[span.start.clamp(0, width) as usize..span.end.clamp(0, width) as usize].fill(0);
            }
            let mut sum = 0;
            self.sums.push(sum);
            self.sums.extend(row.into_iter().map(|gain| {
                sum += i32::from(gain);
                sum
            }));
        }
    }

    fn of(&self, circle: Circle) -> i32 {
        let width = self.size.x;
        let rows = (circle.center.y - circle.radius) as i32 - 1
            ..(circle.center.y + circle.radius) as i32 + 1;
        let mut gain = 0;
        for y in rows {
            let span = span(circle, y);
            // What is off the mask is clear.
            gain -= span.end - span.start;
            if 0 <= y && y < self.size.y {
                let start = span.start.clamp(0, width);
                let end = span.end.clamp(0, width);
                let sums = &self.sums[(y * (width + 1)) as usize..];
                gain += sums[end as usize] - sums[start as usize] + (end - start);
            }
        }
        gain
    }

    /// Tries a coarse lattice of circles up to `largest`, then improves the best of them.
    fn best_anywhere(&self, largest: f32, limit: f32) -> (Circle, i32) {
        let mut seeds = Vec::new();
        for share in [1.0, 0.6, 0.35] {
            let radius = (largest * share * 2.0).round().max(1.0) / 2.0;
            let spacing = (radius * 0.5).max(self.size.max_element() as f32 / 24.0).ceil() as usize;
            let along = |length: i32| (0..length).step_by(spacing).map(|at| at as f32 + 0.5);
            let lattice = along(self.size.y)
                .flat_map(|y| along(self.size.x).map(move |x| Circle::new(vec2(x, y), radius)));
            seeds.extend(lattice.max_by_key(|&circle| self.of(circle)));
        }
        let climbed = seeds.into_iter().map(|seed| self.climb(seed, limit));
        climbed.max_by_key(|found| found.1).unwrap_or((Circle::new(Vec2::ZERO, 0.0), 0))
    }

    /// Takes ever smaller steps in centre and radius, for as long as they gain.
    fn climb(&self, start: Circle, limit: f32) -> (Circle, i32) {
        let mut best = (start, self.of(start));
        let mut step =
            FINEST * (self.size.max_element() as u32).div_ceil(4).next_power_of_two() as f32;
        while step >= FINEST {
            let from = best.0;
            for code in 0..27 {
                let [x, y, radius] =
                    [code % 3, code / 3 % 3, code / 9].map(|digit| (digit - 1) as f32 * step);
                let circle = Circle::new(from.center + vec2(x, y), from.radius + radius);
                if circle.radius >= 0.5 && circle.radius <= limit.max(start.radius) {
                    best = std::cmp::max_by_key((circle, self.of(circle)), best, |found| found.1);
                }
            }
            if best.0 == from {
                step /= 2.0;
            }
        }
        best
    }
}

/// The pixels of row `y` whose centres are in the circle.
#[inline]
fn span(circle: Circle, y: i32) -> Range<i32> {
    let dy = y as f32 + 0.5 - circle.center.y;
    let squared = circle.radius * circle.radius - dy * dy;
    if squared < 0.0 {
        return 0..0;
    }
    // Casts truncate, which is much faster than `floor`. The bias keeps the numbers positive.
    const BIAS: f64 = 4096.0;
    let middle = f64::from(circle.center.x) - 0.5;
    let half = f64::from(squared.sqrt());
    let floor = |value: f64| (value + BIAS) as i32 - BIAS as i32;
    -floor(half - middle)..floor(middle + half) + 1
}
