id: monsters.solar.slaying-longbow
type: monsterAction
fields:
  toHit: 13
  attack: ranged
  damage: 2d8 + 6
  damageType: piercing
  damage2: 6d8
  damage2Type: radiant
  save: con
  dc: 15
