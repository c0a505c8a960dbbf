id: monsters.spirit-naga.spellcasting
type: monsterSpellcasting
fields: { ability: int, level: 10 }
grants:
  - { item: spells.mage-hand }
  - { item: spells.minor-illusion }
  - { item: spells.ray-of-frost }
  - { item: spells.charm-person }
  - { item: spells.detect-magic }
  - { item: spells.sleep }
  - { item: spells.detect-thoughts }
  - { item: spells.hold-person }
  - { item: spells.lightning-bolt }
  - { item: spells.water-breathing }
  - { item: spells.blight }
  - { item: spells.dimension-door }
  - { item: spells.dominate-person }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.mage-hand } }
  - { target: spells.monster, op: grant, value: { item: spells.minor-illusion } }
  - { target: spells.monster, op: grant, value: { item: spells.ray-of-frost } }
  - { target: spells.monster, op: grant, value: { item: spells.charm-person } }
  - { target: spells.monster, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.sleep } }
  - { target: spells.monster, op: grant, value: { item: spells.detect-thoughts } }
  - { target: spells.monster, op: grant, value: { item: spells.hold-person } }
  - { target: spells.monster, op: grant, value: { item: spells.lightning-bolt } }
  - { target: spells.monster, op: grant, value: { item: spells.water-breathing } }
  - { target: spells.monster, op: grant, value: { item: spells.blight } }
  - { target: spells.monster, op: grant, value: { item: spells.dimension-door } }
  - { target: spells.monster, op: grant, value: { item: spells.dominate-person } }
