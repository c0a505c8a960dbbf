id: monsters.guardian-naga.spit-poison
type: monsterAction
fields:
  toHit: 8
  attack: ranged
  save: con
  dc: 15
  saveDamage: 10d8
  saveDamageType: poison
  half: true
