id: monsters.deva.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-evil-and-good }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-evil-and-good } }
