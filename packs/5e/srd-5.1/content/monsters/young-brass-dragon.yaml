id: monsters.young-brass-dragon
type: monster
fields:
  challenge: 6
  creatureType: dragon
  size: large
  alignment: chaotic-good
  ac: 17
  hp: 110
  hitDice: 13d10 + 39
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  speed: 40
  burrow: 20
  fly: 80
  blindsight: 30
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.perception, skill.persuasion, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.common, languages.draconic]
  limited: [monsters.young-brass-dragon.breath-weapons]
  actions:
    - monsters.young-brass-dragon.multiattack
    - monsters.young-brass-dragon.bite
    - monsters.young-brass-dragon.claw
