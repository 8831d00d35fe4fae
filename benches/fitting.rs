//! How long it takes to fit circles to a 128×128 ship.

use divan::{Bencher, black_box};
use hitlab::internal::{Kind, Team, fit_circles, generate};
use hitlab::shapes::Mask;

fn main() {
    divan::main();
}

#[divan::bench(args = [1, 5, 12], sample_count = 20)]
fn fit(bencher: Bencher, circles: usize) {
    let ship = Mask::from_picture(&generate(Kind::Ship, 1, 128, Team::Blue));
    bencher.bench(|| fit_circles(black_box(&ship), circles));
}
