id: monsters.balor.whip
type: monsterAction
fields:
  toHit: 14
  damage: 2d6 + 8
  damageType: slashing
  damage2: 3d6
  damage2Type: fire
  save: str
  dc: 20
