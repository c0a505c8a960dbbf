id: monsters.young-copper-dragon
type: monster
fields:
  challenge: 7
  creatureType: dragon
  size: large
  alignment: chaotic-good
  ac: 17
  hp: 119
  hitDice: 14d10 + 42
  str: 19
  dex: 12
  con: 17
  int: 16
  wis: 13
  cha: 15
  speed: 40
  climb: 40
  fly: 80
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.deception, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-copper-dragon.breath-weapons]
  actions:
    - monsters.young-copper-dragon.multiattack
    - monsters.young-copper-dragon.bite
    - monsters.young-copper-dragon.claw
