//! Documents that aren't shaped as the format says, and what a manifest's licence asks for.

use sheaf_engine::schema::{Fault, FaultKind, Spelling};
use sheaf_files::pack_folder::Part;

use super::source::Source;
use super::{Checker, Severity, one_of};
use crate::text::{list, tr};

pub(super) fn quoted<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    list(words.into_iter().map(|word| format!("`{word}`")))
}

fn spelling(wanted: Spelling) -> Option<String> {
    Some(match wanted {
        Spelling::Pack | Spelling::Tag | Spelling::Reference => tr!("spelling-dotted"),
        Spelling::Slug => tr!("spelling-slug"),
        Spelling::Word | Spelling::Name | Spelling::NameReference => tr!("spelling-name"),
        Spelling::Field | Spelling::FieldReference => tr!("spelling-field"),
        Spelling::Version => tr!("spelling-version"),
        Spelling::Language => tr!("spelling-language"),
        Spelling::Licence => tr!("spelling-licence"),
        _ => return None,
    })
}

impl Checker<'_> {
    pub(super) fn shapes(&mut self, source: &Source) {
        for fault in &source.outline.faults {
            self.fault(source, fault);
        }
        match source.part {
            Part::Manifest => self.manifest(source),
            Part::Item => {
                let id = source.json["id"].as_str();
                let by_path = self.sources.id_by_path(&source.text.path);
                if let Some((id, wanted)) = id.zip(by_path).filter(|(id, wanted)| id != wanted) {
                    let hint =
                        tr!("check-id-path-hint", id = wanted, file = format!("content/{}.yaml", id.replace('.', "/")));
                    self.report(Severity::Error, source.spot("/id", false), tr!("check-id-path", id = id), Some(hint));
                }
            }
            Part::Upgrade if source.outline.faults.is_empty() => {
                if let Err(error) = sheaf_engine::Error::read::<sheaf_engine::upgrade::Script>(&source.json) {
                    self.report(
                        Severity::Error,
                        source.spot(error.path.as_deref().unwrap_or_default(), false),
                        crate::text::error_as_written(&error),
                        None,
                    );
                }
            }
            _ => {}
        }
    }

    fn fault(&mut self, source: &Source, Fault { at, kind, .. }: &Fault) {
        let (is_key, cause, hint) = match kind {
            FaultKind::UnknownKey { key, known } => (true, tr!("check-unknown-key", key = key), one_of(key, known)),
            FaultKind::UnknownWord { word, known } => {
                (false, tr!("check-unknown-word", word = word), one_of(word, known))
            }
            FaultKind::Missing(keys) => {
                (true, tr!("check-missing-key", count = keys.len(), keys = quoted(keys.iter().copied())), None)
            }
            FaultKind::Excluded { key, by } => (true, tr!("check-excluded", key = *key, other = *by), None),
            FaultKind::Expected(wanted) => {
                let hint = (*wanted == "text" && source.json.pointer(at).is_some_and(|value| value.is_number()))
                    .then(|| tr!("check-quote-hint"));
                (false, tr!("check-expected", kind = *wanted), hint)
            }
            FaultKind::Misspelt { text, wanted, is_key } => {
                (*is_key, tr!("check-misspelt", text = text), spelling(*wanted))
            }
            FaultKind::Empty => (true, tr!("check-empty-list"), None),
            FaultKind::Repeated(id) => (false, tr!("check-twice", id = id), None),
        };
        self.report(Severity::Error, source.spot(at, is_key), cause, hint);
    }

    fn manifest(&mut self, source: &Source) {
        let licence = source.json["license"].as_str().unwrap_or_default();
        let wanted: &[&str] = match licence {
            "ORC" => &["credit", "notices/orc", "notices/reserved-material", "notices/expressly-designated"],
            "OGL-1.0a" => &["notices/ogl-license", "notices/section-15"],
            _ if licence.starts_with("CC-BY") => &["credit"],
            _ if licence.starts_with("LicenseRef-") => &["credit", "notices/permission"],
            _ => &[],
        };
        // The format leaves a licence of the author's own for the author to check.
        let severity = if licence.starts_with("LicenseRef-") { Severity::Warning } else { Severity::Error };
        for key in wanted.iter().filter(|key| source.json.pointer(&format!("/{key}")).is_none()) {
            let cause = tr!("check-licence", licence = licence, key = key.replace('/', "."));
            self.report(severity, source.spot("/license", false), cause, Some(tr!("check-licence-hint")));
        }
        if source.json["id"] == sheaf_engine::model::HOMEBREW {
            self.report(Severity::Error, source.spot("/id", false), tr!("check-reserved-id"), None);
        }
    }
}
