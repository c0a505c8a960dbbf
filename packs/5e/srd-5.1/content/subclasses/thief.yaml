id: subclasses.thief
type: subclass
fields: { class: classes.rogue }
grants:
  - { item: features.rogue.fast-hands }
  - { item: features.rogue.second-story-work }
  - { item: features.rogue.supreme-sneak, when: self.level >= 9 }
  - { item: features.rogue.use-magic-device, when: self.level >= 13 }
  - { item: features.rogue.thiefs-reflexes, when: self.level >= 17 }
