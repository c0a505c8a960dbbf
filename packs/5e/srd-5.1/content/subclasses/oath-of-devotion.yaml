id: subclasses.oath-of-devotion
type: subclass
fields: { class: classes.paladin }
