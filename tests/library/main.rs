//! The public library against independent answers. These tests need no features.

mod bodies;
mod character;
mod crowds;
#[path = "../app/effort.rs"]
mod effort;
mod exact;
mod loops;
mod masks;
mod motion;
mod outlines;
mod shapes;
mod tiles;
mod turning;

use proptest::test_runner::{Config, RngAlgorithm, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    let cases = effort::scaled(cases);
    Config {
        cases,
        // The usual one, unoptimised, takes two thirds of these tests' time.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_global_rejects: cases,
        ..Config::default()
    }
}
