id: monsters.planetar.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-evil-and-good }
  - { item: spells.invisibility }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-evil-and-good } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.invisibility } }
