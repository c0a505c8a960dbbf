id: monsters.assassin.assassinate
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'slowerTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.slowerTarget
  - { target: monster.situations, op: grant, value: { formula: "'surprisedTarget'" } }
  - target: { rolls: [damage.weapon] }
    op: rollModifier
    value: { kind: multiplyDice, factor: 2 }
    when: situational.surprisedTarget && !('critical' in roll.tags)
