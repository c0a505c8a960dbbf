id: monsters.azer.warhammer
type: monsterAction
fields:
  toHit: 5
  damage: 1d8 + 3
  damageType: bludgeoning
  twoHandedDamage: 1d10 + 3
  damage2: 1d6
  damage2Type: fire
