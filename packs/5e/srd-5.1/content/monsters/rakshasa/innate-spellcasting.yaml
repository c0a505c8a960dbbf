id: monsters.rakshasa.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
grants:
  - { item: spells.detect-thoughts }
  - { item: spells.disguise-self }
  - { item: spells.mage-hand }
  - { item: spells.minor-illusion }
effects:
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.detect-thoughts } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.disguise-self } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.mage-hand } }
  - { target: spells.monsterAtWill, op: grant, value: { item: spells.minor-illusion } }
