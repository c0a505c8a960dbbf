id: monsters.mummy-lord.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 10 }
grants:
  - { item: spells.sacred-flame }
  - { item: spells.thaumaturgy }
  - { item: spells.command }
  - { item: spells.guiding-bolt }
  - { item: spells.shield-of-faith }
  - { item: spells.hold-person }
  - { item: spells.silence }
  - { item: spells.spiritual-weapon }
  - { item: spells.animate-dead }
  - { item: spells.dispel-magic }
  - { item: spells.divination }
  - { item: spells.guardian-of-faith }
  - { item: spells.contagion }
  - { item: spells.insect-plague }
  - { item: spells.harm }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.sacred-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.thaumaturgy } }
  - { target: spells.monster, op: grant, value: { item: spells.command } }
  - { target: spells.monster, op: grant, value: { item: spells.guiding-bolt } }
  - { target: spells.monster, op: grant, value: { item: spells.shield-of-faith } }
  - { target: spells.monster, op: grant, value: { item: spells.hold-person } }
  - { target: spells.monster, op: grant, value: { item: spells.silence } }
  - { target: spells.monster, op: grant, value: { item: spells.spiritual-weapon } }
  - { target: spells.monster, op: grant, value: { item: spells.animate-dead } }
  - { target: spells.monster, op: grant, value: { item: spells.dispel-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.divination } }
  - { target: spells.monster, op: grant, value: { item: spells.guardian-of-faith } }
  - { target: spells.monster, op: grant, value: { item: spells.contagion } }
  - { target: spells.monster, op: grant, value: { item: spells.insect-plague } }
  - { target: spells.monster, op: grant, value: { item: spells.harm } }
  - { target: spellSlots.level6.max, op: add, value: 1 }
