id: features.warlock.expanded-spell-list
type: feature
effects:
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.burning-hands } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.command } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.blindness-deafness } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.scorching-ray } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.fireball } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.stinking-cloud } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.fire-shield } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.wall-of-fire } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.flame-strike } }
  - { target: spells.warlockExpanded, op: grant, value: { item: spells.hallow } }
