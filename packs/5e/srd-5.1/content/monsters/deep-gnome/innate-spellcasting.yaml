id: monsters.deep-gnome.innate-spellcasting
type: monsterSpellcasting
fields: { ability: int }
grants:
  - { item: spells.nondetection }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.nondetection } }
