id: monsters.succubus-incubus
type: monster
fields:
  challenge: 4
  creatureType: fiend
  alignment: neutral-evil
  ac: 15
  hp: 66
  hitDice: 12d8 + 12
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  fly: 60
  darkvision: 60
  telepathy: 60
  skills: [skill.deception, skill.insight, skill.perception, skill.persuasion, skill.stealth]
  expertise: [skill.deception, skill.insight, skill.perception, skill.persuasion, skill.stealth]
  resistances: [damage.cold, damage.fire, damage.lightning, damage.poison, nonmagical]
  languages: [languages.abyssal, languages.common, languages.infernal]
  actions:
    - monsters.succubus-incubus.telepathic-bond
    - monsters.succubus-incubus.shapechanger
    - monsters.succubus-incubus.claw
    - monsters.succubus-incubus.charm
    - monsters.succubus-incubus.draining-kiss
    - monsters.succubus-incubus.etherealness
