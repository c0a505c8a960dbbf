id: monsters.pseudodragon
type: monster
fields:
  challenge: 0.25
  creatureType: dragon
  size: tiny
  alignment: neutral-good
  ac: 13
  hp: 7
  hitDice: 2d4 + 2
  str: 6
  dex: 15
  con: 13
  int: 10
  wis: 12
  cha: 10
  speed: 15
  fly: 60
  blindsight: 10
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  languages: [languages.common, languages.draconic]
  actions:
    - monsters.pseudodragon.keen-senses
    - monsters.pseudodragon.magic-resistance
    - monsters.pseudodragon.limited-telepathy
    - monsters.pseudodragon.bite
    - monsters.pseudodragon.sting
