id: features.warlock.pact-boon
type: feature
grantOnly: true
tags: [advancement]
effects:
  - target: { steps: [level-lost] }
    op: changes
    when: self.id == flags.entry && self.level == 3
    value:
      changes:
        - type: unchoose
          path: { entry: self, choice: "[item.id + '/boon']" }
choices:
  - id: boon
    from: { type: pactBoon }
    recommend: '@pact-boons.tome'
    effects:
      - { target: warlock.boons, op: grant, value: { formula: pick.id } }
