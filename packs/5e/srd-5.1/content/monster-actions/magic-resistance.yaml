id: monster-actions.magic-resistance
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'againstMagic'" } }
  - target: { rolls: [save] }
    op: rollModifier
    value: { kind: advantage }
    when: (situational.againstMagic || 'against-spell' in roll.tags) && has(self.keptHp) == shape.active
