id: subclasses.way-of-the-open-hand
type: subclass
fields: { class: classes.monk }
