id: monsters.solar.searing-burst
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: dex
  dc: 23
  saveDamage: 4d6
  saveDamageType: fire
  damage2: 4d6
  damage2Type: radiant
  half: true
  magical: true
