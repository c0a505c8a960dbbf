use std::fmt;
use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Json, JsonObject, Pointer};

/// The specification's error codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    InvalidShape,
    UnknownChangeType,
    UnknownId,
    UnknownField,
    NotInputField,
    WrongType,
    OutOfRange,
    NotOwned,
    DuplicateId,
    StandardCopy,
    PickedCopy,
    NotPerCopy,
    NotAddable,
    NotEquippable,
    UnknownStateKey,
    TemplateNotApplicable,
    UnknownChoice,
    InvalidOption,
    NotPicked,
    NotGranted,
    PresetChoice,
    PackVersionMismatch,
    UnknownLink,
    HomebrewError,
    InvalidLinkValue,
    RulesIssue,
    CreationIncomplete,
    FacesRequired,
    FacesMismatch,
    UnknownFollowUp,
    SpecVersionUnsupported,
    MissingDependency,
    DuplicatePack,
    HomebrewNotAllowed,
    DuplicateContentId,
    UnknownReference,
    FormulaError,
    UnknownTally,
    UnknownTag,
    UnknownRole,
    ThenWithoutCopy,
    TemplateWithoutCopy,
    LinkFieldMismatch,
    LinkStartMismatch,
    InvalidCreateOffer,
    InvalidClockAction,
    InvalidAura,
    InvalidAppliedChange,
    InvalidSituationalChange,
    InvalidFamily,
    InvalidExtension,
    InvalidItemField,
    InvalidStacking,
    InvalidAddedParam,
    TemplateFieldMismatch,
    CircularExtends,
    SafetyLimitExceeded,
    UnknownAction,
    SituationalUnavailable,
    UnknownSituational,
    MissingParam,
    InvalidParam,
    InvalidParticipants,
    UndeclaredResult,
    AnswerMismatch,
    ProposedChangesFailed,
    ConflictingRollModifiers,
    CircularFormula,
    FormulaSyntax,
    UnknownName,
    UnknownFunction,
    WrongArity,
    TypeMismatch,
    DivisionByZero,
    Overflow,
    NoSuchKey,
    IndexOutOfRange,
    InvalidFace,
    NoUpgradePath,
    CharacterSpecUnsupported,
    GrantNotCopied,
    VersionNotIncreased,
    VersionBumpTooSmall,
    MissingUpgradeScript,
    UpgradeScriptIncomplete,
    UpgradeStepMismatch,
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A failure as data: a code and its particulars, never display text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Error(Box<ErrorDetail>);

/// The parts of an [`Error`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ErrorDetail {
    pub code: ErrorCode,
    /// Where in the input the format says that it lies. For most load errors that is a whole item, or a pack's rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<Pointer>,
    /// The part that is at fault, where `path` is less exact. The format's JSON has no key for it.
    #[serde(skip)]
    exact: Option<Pointer>,
    #[serde(default, skip_serializing_if = "JsonObject::is_empty")]
    pub data: JsonObject,
}

impl Error {
    pub fn new(code: ErrorCode) -> Self {
        Self(Box::new(ErrorDetail { code, path: None, exact: None, data: JsonObject::new() }))
    }

    /// Adds a particular, unless its value is absent.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        match serde_json::to_value(value) {
            Ok(Json::Null) | Err(_) => {}
            Ok(value) => {
                self.0.data.insert(key.into(), value);
            }
        }
        self
    }

    /// Sets where in the input the failure lies.
    #[must_use]
    pub fn at(mut self, path: impl Into<Pointer>) -> Self {
        self.0.path = Some(path.into());
        self.0.exact = None;
        self
    }

    /// Narrows [`Error::place`] down, and leaves the path as it is.
    #[must_use]
    pub(crate) fn exactly_at(mut self, place: Pointer) -> Self {
        self.0.exact = Some(place);
        self
    }

    /// Makes the path start at an enclosing document.
    #[must_use]
    pub fn under(mut self, parent: impl Into<Pointer>) -> Self {
        let parent = parent.into();
        self.0.path = Some(parent.concat(&self.0.path.take().unwrap_or_default()));
        self.0.exact = self.0.exact.take().map(|exact| parent.concat(&exact));
        self
    }

    /// The part of the input that is at fault, as it is written there: a load error's own formula or reference.
    pub fn place(&self) -> Option<&Pointer> {
        self.0.exact.as_ref().or(self.path.as_ref())
    }

    /// A particular that is text.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.data.get(key)?.as_str()
    }

    /// Reads JSON into a type, or says where its shape is wrong (`invalid-shape`).
    pub fn read<T: DeserializeOwned>(json: &Json) -> Result<T, Self> {
        // Tracking the path is slow, so only a failure pays for it.
        T::deserialize(json).or_else(|_| {
            serde_path_to_error::deserialize(json).map_err(|failure| {
                let path = failure.path().iter().fold(Pointer::default(), |path, segment| match segment {
                    serde_path_to_error::Segment::Seq { index } => path.join(index),
                    key => path.join(key),
                });
                Self::shape(failure.inner()).at(path)
            })
        })
    }

    pub(crate) fn shape(message: impl fmt::Display) -> Self {
        Self::new(ErrorCode::InvalidShape).with("message", message.to_string())
    }

    pub(crate) fn mismatch() -> Self {
        Self::new(ErrorCode::TypeMismatch)
    }
}

impl From<ErrorCode> for Error {
    fn from(code: ErrorCode) -> Self {
        Self::new(code)
    }
}

impl Deref for Error {
    type Target = ErrorDetail;
    fn deref(&self) -> &ErrorDetail {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.code, self.path.as_deref().unwrap_or(""), Json::Object(self.data.clone()))
    }
}

impl std::error::Error for Error {}
