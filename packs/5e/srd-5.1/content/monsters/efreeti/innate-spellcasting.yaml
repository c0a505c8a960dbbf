id: monsters.efreeti.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-magic }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-magic } }
