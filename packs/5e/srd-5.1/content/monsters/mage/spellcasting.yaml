id: monsters.mage.spellcasting
type: monsterSpellcasting
fields: { ability: int, level: 9 }
grants:
  - { item: spells.fire-bolt }
  - { item: spells.light }
  - { item: spells.mage-hand }
  - { item: spells.prestidigitation }
  - { item: spells.detect-magic }
  - { item: spells.mage-armor }
  - { item: spells.magic-missile }
  - { item: spells.shield }
  - { item: spells.misty-step }
  - { item: spells.suggestion }
  - { item: spells.counterspell }
  - { item: spells.fireball }
  - { item: spells.fly }
  - { item: spells.greater-invisibility }
  - { item: spells.ice-storm }
  - { item: spells.cone-of-cold }
effects:
  - { target: spells.monster, op: grant, value: { item: spells.fire-bolt } }
  - { target: spells.monster, op: grant, value: { item: spells.light } }
  - { target: spells.monster, op: grant, value: { item: spells.mage-hand } }
  - { target: spells.monster, op: grant, value: { item: spells.prestidigitation } }
  - { target: spells.monster, op: grant, value: { item: spells.detect-magic } }
  - { target: spells.monster, op: grant, value: { item: spells.mage-armor } }
  - { target: spells.monster, op: grant, value: { item: spells.magic-missile } }
  - { target: spells.monster, op: grant, value: { item: spells.shield } }
  - { target: spells.monster, op: grant, value: { item: spells.misty-step } }
  - { target: spells.monster, op: grant, value: { item: spells.suggestion } }
  - { target: spells.monster, op: grant, value: { item: spells.counterspell } }
  - { target: spells.monster, op: grant, value: { item: spells.fireball } }
  - { target: spells.monster, op: grant, value: { item: spells.fly } }
  - { target: spells.monster, op: grant, value: { item: spells.greater-invisibility } }
  - { target: spells.monster, op: grant, value: { item: spells.ice-storm } }
  - { target: spells.monster, op: grant, value: { item: spells.cone-of-cold } }
