id: features.bard.superior-inspiration
type: feature
grantOnly: true
effects:
  - { target: bardicInspiration.superior, op: set, value: true }
  - target: { steps: [combat-start] }
    op: changes
    when: self.bardicInspirationSpent >= bardicInspiration.uses
    value:
      changes:
        - type: setState
          entry: self
          key: bardicInspirationSpent
          value: bardicInspiration.uses - 1
