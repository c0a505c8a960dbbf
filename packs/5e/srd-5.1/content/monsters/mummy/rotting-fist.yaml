id: monsters.mummy.rotting-fist
type: monsterAction
fields:
  toHit: 5
  damage: 2d6 + 3
  damageType: bludgeoning
  damage2: 3d6
  damage2Type: necrotic
  save: con
  dc: 12
