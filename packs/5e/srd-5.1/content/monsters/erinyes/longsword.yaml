id: monsters.erinyes.longsword
type: monsterAction
fields:
  toHit: 8
  damage: 1d8 + 4
  damageType: slashing
  twoHandedDamage: 1d10 + 4
  damage2: 3d8
  damage2Type: poison
