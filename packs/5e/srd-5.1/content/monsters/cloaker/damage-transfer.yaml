id: monsters.cloaker.damage-transfer
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'sharingDamage'" } }
