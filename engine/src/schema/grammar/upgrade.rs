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
    Has("op"),
    Needs("op=renameContent|renameField|renameState|renameChoice|renameOption|renameContentType|renameItemField|\
        renameTag|renameAction|changeContentType|moveState|stateToField", "from"),
    Needs("op=renameContent|renameField|renameState|renameChoice|renameContentType|renameItemField|renameTag|\
        renameAction|changeContentType", "to"),
    Needs("op=removeContent|changeContentType", "id"),
    Needs("op=removeField|setDefault|mapValues|removeItemField|mapItemValues", "field"),
    Needs("op=renameItemField|removeItemField|mapItemValues", "type"),
    Needs("op=renameOption|requireChoice|removeChoice", "choice"),
    Needs("op=setDefault", "value"), Needs("op=mapValues|mapItemValues", "map"), Needs("op=adoptStandard", "item"),
    Needs("op=removeState", "key"), Needs("op=moveState", "grant option"), Needs("option", "choice"),
    Bars("grant", "owner choice option")
};
