id: subclasses.school-of-evocation
type: subclass
fields: { class: classes.wizard }
