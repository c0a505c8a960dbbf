id: subclasses.the-fiend
type: subclass
fields: { class: classes.warlock }
grants:
  - { item: features.warlock.dark-ones-blessing }
  - { item: features.warlock.expanded-spell-list }
  - { item: features.warlock.dark-ones-own-luck, when: self.level >= 6 }
  - { item: features.warlock.fiendish-resilience, when: self.level >= 10 }
  - { item: features.warlock.hurl-through-hell, when: self.level >= 14 }
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 10
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['otherworldly-patron', item.id, @features.warlock.fiendish-resilience + '/damage-type']" }
