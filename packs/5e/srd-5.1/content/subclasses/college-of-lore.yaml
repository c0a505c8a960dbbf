id: subclasses.college-of-lore
type: subclass
fields: { class: classes.bard }
grants:
  - { item: features.bard.bonus-proficiencies }
  - { item: features.bard.cutting-words }
  - { item: features.bard.additional-magical-secrets, when: self.level >= 6 }
  - { item: features.bard.peerless-skill, when: self.level >= 14 }
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 6
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "['bard-college', item.id, @features.bard.additional-magical-secrets + '/secrets']" }
