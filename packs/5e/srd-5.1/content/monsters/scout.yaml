id: monsters.scout
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: any
  ac: 13
  hp: 16
  hitDice: 3d8 + 3
  str: 11
  dex: 14
  con: 12
  int: 11
  wis: 13
  cha: 11
  skills: [skill.nature, skill.perception, skill.stealth, skill.survival]
  expertise: [skill.nature, skill.perception, skill.stealth, skill.survival]
  languages: [languages.common]
  actions:
    - monsters.scout.keen-hearing-and-sight
    - monsters.scout.multiattack
    - monsters.scout.multiattack-ranged
    - monsters.scout.shortsword
    - monsters.scout.longbow
