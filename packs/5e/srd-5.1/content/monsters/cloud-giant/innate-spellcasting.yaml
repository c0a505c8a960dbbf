id: monsters.cloud-giant.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-magic }
  - { item: spells.fog-cloud }
  - { item: spells.light }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.fog-cloud } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.light } }
