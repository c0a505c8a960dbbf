id: monsters.succubus-incubus.draining-kiss
type: monsterAction
fields:
  save: con
  dc: 15
  saveDamage: 5d10 + 5
  saveDamageType: psychic
  half: true
  magical: true
  saps: long-rest
