id: monsters.lamia.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.disguise-self }
  - { item: spells.major-image }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.disguise-self } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.major-image } }
