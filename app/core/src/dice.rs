use std::cell::RefCell;
use std::rc::Rc;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sheaf_engine::dice::{DiceSource, Die};

/// Fair dice. A seed gives the same faces in every version and on every platform.
pub struct RandomDice(ChaCha8Rng);

impl RandomDice {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The dice of one step, which don't depend on what any other step has rolled.
    pub fn keyed(seed: u64, key: &str) -> Self {
        // FNV-1a, since the standard hasher may change between releases.
        Self::seeded(
            key.bytes().fold(seed ^ 0xcbf2_9ce4_8422_2325, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            }),
        )
    }

    /// A seed small enough for any JSON reader to keep.
    pub fn new_seed() -> u64 {
        Self::unpredictable().0.next_u32().into()
    }

    pub fn one_of<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        let face = self.face(Die::numbered(options.len().max(1) as i64))?;
        options.get(face as usize - 1)
    }

    pub fn uuid(&mut self) -> String {
        let mut bytes = [0; 16];
        self.0.fill_bytes(&mut bytes);
        uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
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

/// One source of dice for several users, so that a seed or a list of faces reaches every die that is thrown.
#[derive(Clone)]
pub struct SharedDice(Rc<RefCell<Box<dyn DiceSource>>>);

impl SharedDice {
    pub fn new(source: Box<dyn DiceSource>) -> Self {
        Self(Rc::new(RefCell::new(source)))
    }

    /// For trials, whose outcome is only looked at.
    pub fn for_trials() -> Self {
        Self::new(Box::new(RandomDice::seeded(0)))
    }
}

impl DiceSource for SharedDice {
    fn face(&mut self, die: Die) -> Option<i64> {
        self.0.borrow_mut().face(die)
    }
}
