id: monsters.werewolf.spear
type: monsterAction
fields:
  toHit: 4
  attack: thrown
  damage: 1d6 + 2
  damageType: piercing
  twoHandedDamage: 1d8 + 2
