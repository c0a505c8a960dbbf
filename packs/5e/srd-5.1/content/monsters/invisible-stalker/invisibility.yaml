id: monsters.invisible-stalker.invisibility
type: monsterAction
fields: { kind: trait }
effects:
  - { target: conditions.active, op: grant, value: { item: conditions.invisible } }
  - { target: { rolls: [attack] }, op: rollModifier, value: { kind: advantage } }
