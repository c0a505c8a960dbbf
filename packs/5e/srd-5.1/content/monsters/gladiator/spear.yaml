id: monsters.gladiator.spear
type: monsterAction
fields:
  toHit: 7
  attack: thrown
  damage: 2d6 + 4
  damageType: piercing
  twoHandedDamage: 2d8 + 4
