id: subclasses.life-domain
type: subclass
fields: { class: classes.cleric }
