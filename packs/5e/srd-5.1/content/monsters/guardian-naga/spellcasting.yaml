id: monsters.guardian-naga.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 11 }
grants:
  - { item: spells.mending }
  - { item: spells.sacred-flame }
  - { item: spells.thaumaturgy }
  - { item: spells.command }
  - { item: spells.cure-wounds }
  - { item: spells.shield-of-faith }
  - { item: spells.calm-emotions }
  - { item: spells.hold-person }
  - { item: spells.bestow-curse }
  - { item: spells.clairvoyance }
  - { item: spells.banishment }
  - { item: spells.freedom-of-movement }
  - { item: spells.flame-strike }
  - { item: spells.geas }
  - { item: spells.true-seeing }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.mending } }
  - { target: spells.monster, op: grant, value: { item: spells.sacred-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.thaumaturgy } }
  - { target: spells.monster, op: grant, value: { item: spells.command } }
  - { target: spells.monster, op: grant, value: { item: spells.cure-wounds } }
  - { target: spells.monster, op: grant, value: { item: spells.shield-of-faith } }
  - { target: spells.monster, op: grant, value: { item: spells.calm-emotions } }
  - { target: spells.monster, op: grant, value: { item: spells.hold-person } }
  - { target: spells.monster, op: grant, value: { item: spells.bestow-curse } }
  - { target: spells.monster, op: grant, value: { item: spells.clairvoyance } }
  - { target: spells.monster, op: grant, value: { item: spells.banishment } }
  - { target: spells.monster, op: grant, value: { item: spells.freedom-of-movement } }
  - { target: spells.monster, op: grant, value: { item: spells.flame-strike } }
  - { target: spells.monster, op: grant, value: { item: spells.geas } }
  - { target: spells.monster, op: grant, value: { item: spells.true-seeing } }
