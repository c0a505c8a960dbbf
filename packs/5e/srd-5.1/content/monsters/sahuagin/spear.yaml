id: monsters.sahuagin.spear
type: monsterAction
fields:
  toHit: 3
  attack: thrown
  damage: 1d6 + 1
  damageType: piercing
  twoHandedDamage: 1d8 + 1
