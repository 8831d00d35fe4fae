use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// Seeded random numbers.
///
/// Scenes name sprites and lag by seed, so a seed must mean the same for ever. PCG's raw
/// output is specified; the range methods of `rand` may change between its versions.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(Pcg32);

impl Dice {
    /// Different `stream`s give unrelated numbers from one seed.
    pub fn new(seed: u32, stream: u64) -> Self {
        Self(Pcg32::new(u64::from(seed).wrapping_mul(0x9E37_79B9_7F4A_7C15), stream))
    }

    /// From `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let unit = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    /// From 0 to `count - 1`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }
}
