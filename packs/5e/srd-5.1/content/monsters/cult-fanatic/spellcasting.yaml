id: monsters.cult-fanatic.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 4 }
grants:
  - { item: spells.light }
  - { item: spells.sacred-flame }
  - { item: spells.thaumaturgy }
  - { item: spells.command }
  - { item: spells.inflict-wounds }
  - { item: spells.shield-of-faith }
  - { item: spells.hold-person }
  - { item: spells.spiritual-weapon }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.light } }
  - { target: spells.monster, op: grant, value: { item: spells.sacred-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.thaumaturgy } }
  - { target: spells.monster, op: grant, value: { item: spells.command } }
  - { target: spells.monster, op: grant, value: { item: spells.inflict-wounds } }
  - { target: spells.monster, op: grant, value: { item: spells.shield-of-faith } }
  - { target: spells.monster, op: grant, value: { item: spells.hold-person } }
  - { target: spells.monster, op: grant, value: { item: spells.spiritual-weapon } }
