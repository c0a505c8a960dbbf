id: monsters.boar.relentless
type: monsterAction
fields: { kind: trait, dailyUses: 1, shortRest: true, passive: true }
followUps:
  - id: relentless
    on: { field: hp.current, once: true }
    when: >-
      hp.current == 0 && change.by < 0 && change.taken >= -7
      && countCopies(copy.id == self.id && has(copy.state.usesLeft) && copy.state.usesLeft > 0) > 0
    changes:
      - { type: adjustState, entry: self, key: usesLeft, by: -1 }
      - { type: set, field: hp.current, value: 1 - shape.keptHp }
