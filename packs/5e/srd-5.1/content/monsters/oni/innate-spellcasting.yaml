id: monsters.oni.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.darkness }
  - { item: spells.invisibility }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.darkness } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.invisibility } }
