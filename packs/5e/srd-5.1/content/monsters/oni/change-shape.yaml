id: monsters.oni.change-shape
type: monsterAction
fields: { lasting: true, affects: itself }
effects:
  - { target: creature.size, op: set, value: "'medium'", scope: applied }
  - target: { rolls: [damage.weapon], parts: [damage.slashing] }
    op: set
    value: 1d10 + 4
    when: roll.item.id == @monsters.oni.glaive
    scope: applied
