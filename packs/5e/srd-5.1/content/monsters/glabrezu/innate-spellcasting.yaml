id: monsters.glabrezu.innate-spellcasting
type: monsterSpellcasting
fields: { ability: int }
grants:
  - { item: spells.darkness }
  - { item: spells.detect-magic }
  - { item: spells.dispel-magic }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.darkness } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.dispel-magic } }
