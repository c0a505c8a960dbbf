id: conditions.ordeal
type: condition
state:
  penalty: { type: integer, default: 4, min: 1, max: 4 }
reapply: { state: { penalty: highest } }
effects:
  - target: { fields: { where: "'save' in item.tags || 'skill' in item.tags" } }
    op: add
    value: -self.penalty
    scope: applied
  - { target: combat.initiative, op: add, value: -self.penalty, scope: applied }
  - { target: { rolls: [attack, save.death] }, op: add, value: -self.penalty, scope: applied }
  # Skills and initiative have it in their own numbers.
  - target: { rolls: [check] }
    op: add
    value: -self.penalty
    when: has(params.ability)
    scope: applied
  - target: { steps: [rest.long] }
    op: changes
    scope: applied
    value:
      changes:
        - type: removeEffect
          when: self.penalty == 1
          applied: { where: item.id == @conditions.ordeal }
        - type: adjustState
          when: self.penalty > 1
          applied: { where: item.id == @conditions.ordeal }
          key: penalty
          by: -1
