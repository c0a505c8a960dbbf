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
  actions:
    - monsters.dryad.magic-resistance
    - monsters.dryad.speak-with-beasts-and-plants
    - monsters.dryad.tree-stride
    - monsters.dryad.club
    - monsters.dryad.club-shillelagh
    - monsters.dryad.fey-charm
  spellcasting: [monsters.dryad.innate-spellcasting]
