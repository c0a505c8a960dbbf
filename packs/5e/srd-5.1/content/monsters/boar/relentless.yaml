id: monsters.boar.relentless
type: monsterAction
fields: { kind: trait, dailyUses: 1, shortRest: true, passive: true }
followUps:
  - id: relentless
    on: { field: hp.current, once: true }
    when: hp.current == 0 && change.by < 0 && change.taken >= -7 && has(self.usesLeft) && self.usesLeft > 0
    changes:
      - { type: adjustState, entry: self, key: usesLeft, by: -1 }
      - { type: set, field: hp.current, value: 1 - shape.keptHp }
