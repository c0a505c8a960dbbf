id: features.bard.font-of-inspiration
type: feature
grantOnly: true
effects:
  - { target: bardicInspiration.shortRest, op: set, value: true }
  - target: { steps: [rest.short] }
    op: changes
    when: self.bardicInspirationSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: bardicInspirationSpent, value: 0 }
