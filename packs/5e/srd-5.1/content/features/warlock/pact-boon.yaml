id: features.warlock.pact-boon
type: feature
tags: [advancement]
choices:
  - id: boon
    from: { type: pactBoon }
    recommend: '@pact-boons.tome'
    effects:
      - { target: warlock.boons, op: grant, value: { formula: pick.id } }
