id: monsters.drow.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.dancing-lights }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.dancing-lights } }
