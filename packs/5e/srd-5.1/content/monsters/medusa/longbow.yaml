id: monsters.medusa.longbow
type: monsterAction
fields:
  toHit: 5
  attack: ranged
  damage: 1d8 + 2
  damageType: piercing
  damage2: 2d6
  damage2Type: poison
