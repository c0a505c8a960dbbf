id: monsters.drider.longbow
type: monsterAction
fields:
  toHit: 6
  attack: ranged
  damage: 1d8 + 3
  damageType: piercing
  damage2: 1d8
  damage2Type: poison
