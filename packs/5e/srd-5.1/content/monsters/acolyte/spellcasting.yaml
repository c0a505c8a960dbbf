id: monsters.acolyte.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 1 }
grants:
  - { item: spells.light }
  - { item: spells.sacred-flame }
  - { item: spells.thaumaturgy }
  - { item: spells.bless }
  - { item: spells.cure-wounds }
  - { item: spells.sanctuary }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.light } }
  - { target: spells.monster, op: grant, value: { item: spells.sacred-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.thaumaturgy } }
  - { target: spells.monster, op: grant, value: { item: spells.bless } }
  - { target: spells.monster, op: grant, value: { item: spells.cure-wounds } }
  - { target: spells.monster, op: grant, value: { item: spells.sanctuary } }
  - { target: spellSlots.level1.max, op: add, value: 1 }
