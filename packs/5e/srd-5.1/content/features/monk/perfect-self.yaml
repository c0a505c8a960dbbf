id: features.monk.perfect-self
type: feature
grantOnly: true
effects:
  - { target: ki.perfectSelf, op: set, value: true }
  - target: { steps: [combat-start] }
    op: changes
    when: self.kiSpent >= ki.points
    value:
      changes:
        - { type: setState, entry: self, key: kiSpent, value: ki.points - 4 }
