use super::definitions;
use crate::base::Id;
use crate::formula::Formula;

definitions! {
    /// Classifies a roll: the first band that holds names its result.
    pub struct BandSet {
        /// The roll's effective total. It is worked out first, and the rest read it as `roll.total`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub total: Option<Formula>,
        /// Worked out next, for the bands to read as `roll.value`.
        pub value: Option<Formula>,
        pub bands: Vec<Band>,
    }

    #[serde(untagged, expecting = "expected a list of bands, or `bands` with `value` or `total`")]
    pub enum WrittenBands {
        List(Vec<Band>),
        Valued(BandSet),
    }

    pub struct Band {
        pub id: Id,
        pub when: Formula,
        /// Marks the band that a roll needs.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub success: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Id>,
    }
}

impl From<WrittenBands> for BandSet {
    fn from(written: WrittenBands) -> Self {
        match written {
            WrittenBands::List(bands) => Self { total: None, value: None, bands },
            WrittenBands::Valued(set) => set,
        }
    }
}
