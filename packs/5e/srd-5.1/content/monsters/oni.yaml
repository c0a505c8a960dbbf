id: monsters.oni
type: monster
fields:
  challenge: 7
  creatureType: giant
  size: large
  alignment: lawful-evil
  ac: 16
  hp: 110
  hitDice: 13d10 + 39
  str: 19
  dex: 11
  con: 16
  int: 14
  wis: 12
  cha: 15
  fly: 30
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.arcana, skill.deception, skill.perception]
  expertise: [skill.deception]
  languages: [languages.common, languages.giant]
  innateOnce: [spells.charm-person, spells.cone-of-cold, spells.gaseous-form, spells.sleep]
  actions:
    - monsters.oni.magic-weapons
    - monsters.oni.regeneration
    - monsters.oni.multiattack
    - monsters.oni.claw
    - monsters.oni.glaive
    - monsters.oni.change-shape
  spellcasting: [monsters.oni.innate-spellcasting]
