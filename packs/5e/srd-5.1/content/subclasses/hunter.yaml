id: subclasses.hunter
type: subclass
fields: { class: classes.ranger }
