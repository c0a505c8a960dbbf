id: monsters.aboleth.tentacle
type: monsterAction
fields:
  toHit: 9
  damage: 2d6 + 5
  damageType: bludgeoning
  save: con
  dc: 14
  ongoing: 1d12
  ongoingType: acid
