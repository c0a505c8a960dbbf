id: subclasses.thief
type: subclass
fields: { class: classes.rogue }
