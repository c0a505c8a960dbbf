id: subclasses.college-of-lore
type: subclass
fields: { class: classes.bard }
