//! Every method builds its structure from the circles, and gives the pairs that really touch.

use hitlab::collide::{circle_circle, fast, grid_pairs};
use hitlab::glam::vec2;
use hitlab::shapes::{Cells, Circle};
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

use crate::race::{fractions, race, report};

type Pairs = Vec<[usize; 2]>;

pub fn run() {
    let mut random = fractions();
    for count in [10_000, 100_000] {
        let side = (count as f32 * std::f32::consts::PI / 0.2).sqrt();
        let circles: Vec<Circle> =
            (0..count).map(|_| Circle::new(vec2(random(), random()) * side, 1.0)).collect();
        let methods: [fn(&[Circle]) -> Pairs; 5] = [
            fast::circle_pairs,
            |circles| grid_pairs(circles, Cells::grid_for(circles)),
            with_broccoli,
            |circles| with_parry(circles, BvhBuildStrategy::Binned),
            |circles| with_parry(circles, BvhBuildStrategy::Ploc),
        ];
        let answers = methods.map(|method| {
            let mut pairs = method(&circles);
            pairs.sort_unstable();
            pairs
        });
        assert!(!answers[0].is_empty() && answers.iter().all(|pairs| *pairs == answers[0]));

        let circles = &circles;
        let mut runners = methods.map(|method| move || method(circles).len());
        let [ours, shown, broccoli, binned, ploc] =
            race(runners.each_mut().map(|runner| runner as &mut dyn FnMut() -> usize));
        report(&format!("Pairs of {count}"), ours, "broccoli", broccoli);
        report(&format!("Pairs of {count}"), ours, "parry2d `Bvh`", binned.min(ploc));
        report(&format!("Pairs of {count}, as shown"), shown, "broccoli", broccoli);
    }
}

fn keep_if_hit(circles: &[Circle], i: u32, j: u32, pairs: &mut Pairs) {
    let [i, j] = [i.min(j) as usize, i.max(j) as usize];
    if circle_circle(circles[i], circles[j]) {
        pairs.push([i, j]);
    }
}

fn with_broccoli(circles: &[Circle]) -> Pairs {
    let bounds = circles.iter().map(|circle| circle.bounds());
    let mut boxes: Vec<_> =
        bounds.map(|it| broccoli::rect(it.left, it.right, it.top, it.bottom)).zip(0..).collect();
    let mut pairs = Vec::new();
    broccoli::Tree::new(&mut boxes)
        .find_colliding_pairs(|a, b| keep_if_hit(circles, a.1, b.1, &mut pairs));
    pairs
}

fn with_parry(circles: &[Circle], strategy: BvhBuildStrategy) -> Pairs {
    let aabb = |circle: &Circle| {
        Aabb::new(circle.bounds().min().to_array().into(), circle.bounds().max().to_array().into())
    };
    let tree = Bvh::from_iter(strategy, circles.iter().map(aabb).enumerate());
    let mut pairs = Vec::new();
    tree.traverse_bvtt_single_tree::<false>(&mut BvhWorkspace::default(), &mut |i, j| {
        keep_if_hit(circles, i, j, &mut pairs)
    });
    pairs
}
