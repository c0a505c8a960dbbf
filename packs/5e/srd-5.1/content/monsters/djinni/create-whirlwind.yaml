id: monsters.djinni.create-whirlwind
type: monsterAction
fields:
  save: str
  dc: 18
  conditions: [conditions.restrained]
  magical: true
  concentration: true
