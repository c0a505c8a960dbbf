use super::definitions;
use crate::base::Id;
use crate::formula::Formula;

definitions! {
    /// Classifies a roll: the first band that holds names its result.
    pub struct BandSet {
        /// Worked out first, for the bands to read as `roll.value`.
        pub value: Option<Formula>,
        pub bands: Vec<Band>,
    }

    #[serde(untagged, expecting = "expected a list of bands, or `value` and `bands`")]
    pub enum WrittenBands {
        List(Vec<Band>),
        Valued(BandSet),
    }

    pub struct Band {
        pub id: Id,
        pub when: Formula,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Id>,
    }
}

impl From<WrittenBands> for BandSet {
    fn from(written: WrittenBands) -> Self {
        match written {
            WrittenBands::List(bands) => Self { value: None, bands },
            WrittenBands::Valued(set) => set,
        }
    }
}
