id: monsters.manticore.tail-spike-regrowth
type: monsterAction
fields: { kind: trait, dailyUses: 24, passive: true }
effects:
  - target: { steps: [monster-action] }
    op: changes
    when: >-
      action.item.id == @monsters.manticore.tail-spike
      && countCopies(copy.id == self.id && copy.type == 'monsterAction') > 0
    value: { changes: [{ type: adjustState, entry: self, key: usesLeft, by: -1 }] }
