id: subclasses.the-fiend
type: subclass
fields: { class: classes.warlock }
