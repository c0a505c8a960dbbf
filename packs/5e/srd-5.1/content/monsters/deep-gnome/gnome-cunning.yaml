id: monsters.deep-gnome.gnome-cunning
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'againstMagic'" } }
  - target: { rolls: [save.int, save.wis, save.cha] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.againstMagic || 'against-spell' in roll.tags
