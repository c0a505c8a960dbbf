id: monsters.rug-of-smothering.damage-transfer
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'sharingDamage'" } }
