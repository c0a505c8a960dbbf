id: monsters.lamia
type: monster
fields:
  challenge: 4
  creatureType: monstrosity
  size: large
  alignment: chaotic-evil
  ac: 13
  hp: 97
  hitDice: 13d10 + 26
  str: 16
  dex: 13
  con: 15
  int: 14
  wis: 15
  cha: 16
  darkvision: 60
  skills: [skill.deception, skill.insight, skill.stealth]
  expertise: [skill.deception]
  languages: [languages.abyssal, languages.common]
  innateThrice: [spells.charm-person, spells.mirror-image, spells.scrying, spells.suggestion]
  innateOnce: [spells.geas]
  actions:
    - monsters.lamia.multiattack
    - monsters.lamia.claws
    - monsters.lamia.dagger
    - monsters.lamia.intoxicating-touch
  spellcasting: [monsters.lamia.innate-spellcasting]
