id: monsters.dryad
type: monster
fields:
  challenge: 1
  creatureType: fey
  alignment: neutral
  ac: 11
  hp: 22
  hitDice: 5d8
  str: 10
  dex: 12
  con: 11
  int: 14
  wis: 15
  cha: 18
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  languages: [languages.elvish, languages.sylvan]
  innateThrice: [spells.entangle, spells.goodberry]
  innateOnce: [spells.barkskin, spells.pass-without-trace, spells.shillelagh]
grants:
  - { item: monsters.dryad.innate-spellcasting }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.dryad.speak-with-beasts-and-plants }
  - { item: monsters.dryad.tree-stride }
  - { item: monsters.dryad.club }
  - { item: monsters.dryad.club-shillelagh }
  - { item: monsters.dryad.fey-charm }
