id: monsters.drider.innate-spellcasting
type: monsterSpellcasting
fields: { ability: wis }
grants:
  - { item: spells.dancing-lights }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.dancing-lights } }
