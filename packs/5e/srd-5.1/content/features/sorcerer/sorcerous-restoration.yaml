id: features.sorcerer.sorcerous-restoration
type: feature
grantOnly: true
effects:
  - { target: sorcery.shortRestRegain, op: add, value: 4 }
  - target: { steps: [rest.short] }
    op: changes
    when: self.sorceryPointsSpent > 0 && !('rest.long' in action.step.tags)
    value:
      changes:
        - type: setState
          entry: self
          key: sorceryPointsSpent
          value: max(0, self.sorceryPointsSpent - sorcery.shortRestRegain)
