id: monsters.dryad.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.druidcraft }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.druidcraft } }
