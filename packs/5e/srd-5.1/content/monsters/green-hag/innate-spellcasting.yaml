id: monsters.green-hag.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.dancing-lights }
  - { item: spells.minor-illusion }
  - { item: spells.vicious-mockery }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.dancing-lights } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.minor-illusion } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.vicious-mockery } }
