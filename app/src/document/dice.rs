use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sheaf_engine::dice::{DiceSource, Die};

/// Fair dice. A seed gives the same faces in every version and on every platform.
pub struct RandomDice(ChaCha8Rng);

impl RandomDice {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Seeded by the operating system.
    pub fn unpredictable() -> Self {
        // Each half of a UUID has a few fixed bits, but not in the same places.
        let (high, low) = uuid::Uuid::new_v4().as_u64_pair();
        Self::seeded(high ^ low)
    }
}

impl DiceSource for RandomDice {
    fn face(&mut self, die: Die) -> Option<i64> {
        let faces = die.faces();
        let count = faces.end().abs_diff(*faces.start()) + 1;
        // Draws past the last whole multiple would favour the low faces.
        let fair = u64::MAX - u64::MAX % count;
        let draw = std::iter::repeat_with(|| self.0.next_u64()).find(|draw| *draw < fair)?;
        faces.start().checked_add_unsigned(draw % count)
    }
}
