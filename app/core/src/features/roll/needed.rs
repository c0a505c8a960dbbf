//! What a roll has to come to, and how likely that is.

use sheaf_engine::action::{BandSummary, Comparison, RollTest, Summary};
use sheaf_engine::dice::Odds;
use sheaf_engine::layout::{Extras, Tone};

use crate::text::{Wording, tr};

pub struct Needed {
    /// "Needs 8 or more".
    pub text: String,
    /// The chance of that or better, if it can be told which bands are better.
    pub chance: Option<f64>,
}

impl Needed {
    /// `None` unless the pack marks a band as the one to reach.
    pub(super) fn new(words: &Wording, summary: &Summary, odds: Option<&Odds>, extras: &Extras) -> Option<Self> {
        let text = match words.needed(summary)? {
            (_, Some(condition)) => tr!("roll-needs", condition = condition),
            (band, None) => tr!("roll-needs-band", band = band),
        };
        Some(Self { text, chance: odds.and_then(|odds| chance(summary, odds, extras)) })
    }
}

/// The bands before the marked one may be better than it, as a critical hit is, or worse, as a fumble is.
fn chance(summary: &Summary, odds: &Odds, extras: &Extras) -> Option<f64> {
    let success = summary.success()?;
    let tones = extras.tones.get(summary.band_set.as_ref()?);
    let chance_of = |band: &BandSummary| odds.bands.get(&band.band).copied().unwrap_or_default();
    let mut sum = chance_of(success);
    for band in summary.bands.iter().take_while(|band| !band.success).filter(|band| chance_of(band) > 0.0) {
        match tones.and_then(|tones| tones.get(&band.band)) {
            Some(Tone::Bad) => {}
            Some(Tone::Good) => sum += chance_of(band),
            _ if is_within(band, success) => sum += chance_of(band),
            _ => return None,
        }
    }
    Some(sum)
}

/// Whether every roll that meets one band's tests meets the other's too.
fn is_within(narrow: &BandSummary, wide: &BandSummary) -> bool {
    let (Some(narrow), Some(wide)) = (&narrow.tests, &wide.tests) else { return false };
    wide.iter().all(|wanted| narrow.iter().any(|test| implies(test, wanted)))
}

fn implies(test: &RollTest, wanted: &RollTest) -> bool {
    use Comparison::{Eq, Ge, Gt, Le, Lt};
    let own = test.value.0;
    let other = wanted.value.0;
    let follows = match (test.compare, wanted.compare) {
        (Ge | Gt | Eq, Ge) | (Gt, Gt) => own >= other,
        (Ge | Eq, Gt) => own > other,
        (Le | Lt | Eq, Le) | (Lt, Lt) => own <= other,
        (Le | Eq, Lt) => own < other,
        (Eq, Eq) => own == other,
        _ => false,
    };
    follows && test.of == wanted.of
}
