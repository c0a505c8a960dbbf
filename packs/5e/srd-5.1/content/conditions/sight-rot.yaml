id: conditions.sight-rot
type: condition
tags: [disease]
state:
  penalty: { type: integer, default: 1, min: 1, max: 5 }
grants:
  - { item: conditions.blinded, scope: applied, when: self.penalty >= 5 }
effects:
  - { target: { rolls: [attack] }, op: add, value: -self.penalty, scope: applied }
  - { target: conditions.sightRot, op: set, value: true, scope: applied }
  - target: { rolls: [check] }
    op: add
    value: -self.penalty
    when: situational.needsSight
    scope: applied
  - target: { steps: [rest.long] }
    op: changes
    when: self.penalty < 5
    scope: applied
    value:
      changes:
        - type: adjustState
          applied: { where: item.id == @conditions.sight-rot && self.penalty < 5 }
          key: penalty
          by: 1
