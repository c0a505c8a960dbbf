id: monsters.night-hag
type: monster
fields:
  challenge: 5
  creatureType: fiend
  alignment: neutral-evil
  ac: 17
  hp: 112
  hitDice: 15d8 + 45
  str: 18
  dex: 15
  con: 16
  int: 16
  wis: 14
  cha: 16
  darkvision: 120
  skills: [skill.deception, skill.insight, skill.perception, skill.stealth]
  resistances: [damage.cold, damage.fire, nonmagical-unsilvered]
  conditionImmunities: [conditions.charmed]
  languages: [languages.abyssal, languages.common, languages.infernal, languages.primordial]
  innateTwice: [spells.plane-shift, spells.ray-of-enfeeblement, spells.sleep]
  limited: [monsters.night-hag.nightmare-haunting]
  actions:
    - monsters.night-hag.magic-resistance
    - monsters.night-hag.night-hag-items
    - monsters.night-hag.claws
    - monsters.night-hag.change-shape
    - monsters.night-hag.etherealness
  spellcasting: [monsters.night-hag.innate-spellcasting]
effects:
  - { target: skills.deception, op: add, value: 1 }
  - { target: skills.insight, op: add, value: 1 }
  - { target: skills.perception, op: add, value: 1 }
  - { target: skills.stealth, op: add, value: 1 }
