id: monsters.androsphinx.spellcasting
type: monsterSpellcasting
fields: { ability: wis, level: 12 }
grants:
  - { item: spells.sacred-flame }
  - { item: spells.spare-the-dying }
  - { item: spells.thaumaturgy }
  - { item: spells.command }
  - { item: spells.detect-evil-and-good }
  - { item: spells.detect-magic }
  - { item: spells.lesser-restoration }
  - { item: spells.zone-of-truth }
  - { item: spells.dispel-magic }
  - { item: spells.tongues }
  - { item: spells.banishment }
  - { item: spells.freedom-of-movement }
  - { item: spells.flame-strike }
  - { item: spells.greater-restoration }
  - { item: spells.heroes-feast }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.sacred-flame } }
  - { target: spells.monster, op: grant, value: { item: spells.spare-the-dying } }
  - { target: spells.monster, op: grant, value: { item: spells.thaumaturgy } }
  - { target: spells.monster, op: grant, value: { item: spells.command } }
  - { target: spells.monster, op: grant, value: { item: spells.detect-evil-and-good } }
  - { target: spells.monster, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.lesser-restoration } }
  - { target: spells.monster, op: grant, value: { item: spells.zone-of-truth } }
  - { target: spells.monster, op: grant, value: { item: spells.dispel-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.tongues } }
  - { target: spells.monster, op: grant, value: { item: spells.banishment } }
  - { target: spells.monster, op: grant, value: { item: spells.freedom-of-movement } }
  - { target: spells.monster, op: grant, value: { item: spells.flame-strike } }
  - { target: spells.monster, op: grant, value: { item: spells.greater-restoration } }
  - { target: spells.monster, op: grant, value: { item: spells.heroes-feast } }
