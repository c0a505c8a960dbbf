id: monsters.mummy-lord.rotting-fist
type: monsterAction
fields:
  toHit: 9
  damage: 3d6 + 4
  damageType: bludgeoning
  damage2: 6d6
  damage2Type: necrotic
  save: con
  dc: 16
