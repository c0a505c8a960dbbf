id: subclasses.circle-of-the-land
type: subclass
fields: { class: classes.druid }
