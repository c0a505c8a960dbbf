id: monsters.young-white-dragon
type: monster
fields:
  challenge: 6
  creatureType: dragon
  size: large
  alignment: chaotic-evil
  ac: 17
  hp: 133
  hitDice: 14d10 + 56
  str: 18
  dex: 10
  con: 18
  int: 6
  wis: 11
  cha: 12
  speed: 40
  burrow: 20
  fly: 80
  swim: 40
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.cold]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-white-dragon.cold-breath]
  actions:
    - monsters.young-white-dragon.ice-walk
    - monsters.young-white-dragon.multiattack
    - monsters.young-white-dragon.bite
    - monsters.young-white-dragon.claw
