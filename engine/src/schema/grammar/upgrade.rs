//! The shape of an upgrade script.

use super::*;

pub(in crate::schema) static UPGRADE_SCRIPT: Shape = record! {
    "pack" Text(S::Pack), "from" VERSION, "to" VERSION, "steps" Some(&UPGRADE_STEP);
    Has("pack"), Has("from"), Has("to"), Has("steps")
};
pub(super) static UPGRADE_STEP: Shape = record! {
    "op" OneOf("renameContent removeContent renameField removeField setDefault mapValues renameState renameChoice \
        renameOption requireChoice renameContentType renameItemField removeItemField mapItemValues renameTag \
        renameAction adoptStandard changeContentType grantsToCopies removeState moveState stateToField removeChoice"),
    "from" TEXT, "to" TEXT, "id" TEXT, "field" FIELD, "type" NAME, "value" Formula, "map" Map(S::Any, &Value),
    "owner" TEXT, "choice" SLUG, "item" REFERENCE, "key" NAME, "grant" REFERENCE, "option" Either(&[&TEXT, &Number]);
    Has("op")
};
