id: monsters.storm-giant.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-magic }
  - { item: spells.feather-fall }
  - { item: spells.levitate }
  - { item: spells.light }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.feather-fall } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.levitate } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.light } }
