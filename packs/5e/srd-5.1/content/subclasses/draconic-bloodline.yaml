id: subclasses.draconic-bloodline
type: subclass
fields: { class: classes.sorcerer }
