id: monsters.priest.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 5 }
grants:
  - { item: spells.light }
  - { item: spells.sacred-flame }
  - { item: spells.thaumaturgy }
  - { item: spells.cure-wounds }
  - { item: spells.guiding-bolt }
  - { item: spells.sanctuary }
  - { item: spells.lesser-restoration }
  - { item: spells.spiritual-weapon }
  - { item: spells.dispel-magic }
  - { item: spells.spirit-guardians }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.light } }
  - { target: spells.monster, op: grant, value: { item: spells.sacred-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.thaumaturgy } }
  - { target: spells.monster, op: grant, value: { item: spells.cure-wounds } }
  - { target: spells.monster, op: grant, value: { item: spells.guiding-bolt } }
  - { target: spells.monster, op: grant, value: { item: spells.sanctuary } }
  - { target: spells.monster, op: grant, value: { item: spells.lesser-restoration } }
  - { target: spells.monster, op: grant, value: { item: spells.spiritual-weapon } }
  - { target: spells.monster, op: grant, value: { item: spells.dispel-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.spirit-guardians } }
