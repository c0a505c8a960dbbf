id: monsters.night-hag.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-magic }
  - { item: spells.magic-missile }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.magic-missile } }
