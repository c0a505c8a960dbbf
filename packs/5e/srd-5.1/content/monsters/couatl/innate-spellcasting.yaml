id: monsters.couatl.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-evil-and-good }
  - { item: spells.detect-magic }
  - { item: spells.detect-thoughts }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-evil-and-good } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-thoughts } }
