id: monsters.rakshasa.limited-magic-immunity
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'againstMagic'" } }
  - target: { rolls: [save] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.againstMagic || 'against-spell' in roll.tags
