id: monsters.unicorn.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-evil-and-good }
  - { item: spells.druidcraft }
  - { item: spells.pass-without-trace }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-evil-and-good } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.druidcraft } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.pass-without-trace } }
