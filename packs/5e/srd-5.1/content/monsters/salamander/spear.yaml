id: monsters.salamander.spear
type: monsterAction
fields:
  toHit: 7
  attack: thrown
  damage: 2d6 + 4
  damageType: piercing
  twoHandedDamage: 2d8 + 4
  damage2: 1d6
  damage2Type: fire
