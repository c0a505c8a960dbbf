id: monsters.gynosphinx.spellcasting
type: monsterSpellcasting
fields: { ability: int, level: 9 }
grants:
  - { item: spells.mage-hand }
  - { item: spells.minor-illusion }
  - { item: spells.prestidigitation }
  - { item: spells.detect-magic }
  - { item: spells.identify }
  - { item: spells.shield }
  - { item: spells.darkness }
  - { item: spells.locate-object }
  - { item: spells.suggestion }
  - { item: spells.dispel-magic }
  - { item: spells.remove-curse }
  - { item: spells.tongues }
  - { item: spells.banishment }
  - { item: spells.greater-invisibility }
  - { item: spells.legend-lore }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.mage-hand } }
  - { target: spells.monster, op: grant, value: { item: spells.minor-illusion } }
  - { target: spells.monster, op: grant, value: { item: spells.prestidigitation } }
  - { target: spells.monster, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.identify } }
  - { target: spells.monster, op: grant, value: { item: spells.shield } }
  - { target: spells.monster, op: grant, value: { item: spells.darkness } }
  - { target: spells.monster, op: grant, value: { item: spells.locate-object } }
  - { target: spells.monster, op: grant, value: { item: spells.suggestion } }
  - { target: spells.monster, op: grant, value: { item: spells.dispel-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.remove-curse } }
  - { target: spells.monster, op: grant, value: { item: spells.tongues } }
  - { target: spells.monster, op: grant, value: { item: spells.banishment } }
  - { target: spells.monster, op: grant, value: { item: spells.greater-invisibility } }
  - { target: spells.monster, op: grant, value: { item: spells.legend-lore } }
