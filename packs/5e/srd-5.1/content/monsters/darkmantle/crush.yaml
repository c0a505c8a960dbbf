id: monsters.darkmantle.crush
type: monsterAction
fields: { toHit: 5, damage: 1d6 + 3, damageType: bludgeoning }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'heldTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.heldTarget && roll.item.id == item.id
