id: monsters.druid.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 4 }
grants:
  - { item: spells.druidcraft }
  - { item: spells.produce-flame }
  - { item: spells.shillelagh }
  - { item: spells.entangle }
  - { item: spells.longstrider }
  - { item: spells.speak-with-animals }
  - { item: spells.thunderwave }
  - { item: spells.animal-messenger }
  - { item: spells.barkskin }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.druidcraft } }
  - { target: spells.monster, op: grant, value: { item: spells.produce-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.shillelagh } }
  - { target: spells.monster, op: grant, value: { item: spells.entangle } }
  - { target: spells.monster, op: grant, value: { item: spells.longstrider } }
  - { target: spells.monster, op: grant, value: { item: spells.speak-with-animals } }
  - { target: spells.monster, op: grant, value: { item: spells.thunderwave } }
  - { target: spells.monster, op: grant, value: { item: spells.animal-messenger } }
  - { target: spells.monster, op: grant, value: { item: spells.barkskin } }
