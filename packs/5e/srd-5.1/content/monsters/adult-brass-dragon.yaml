id: monsters.adult-brass-dragon
type: monster
fields:
  challenge: 13
  creatureType: dragon
  size: huge
  alignment: chaotic-good
  ac: 18
  hp: 172
  hitDice: 15d12 + 75
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 13
  cha: 17
  speed: 40
  burrow: 30
  fly: 80
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.history, skill.perception, skill.persuasion, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.fire]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.adult-brass-dragon.legendary-resistance, monsters.adult-brass-dragon.breath-weapons]
  actions:
    - monsters.adult-brass-dragon.multiattack
    - monsters.adult-brass-dragon.bite
    - monsters.adult-brass-dragon.claw
    - monsters.adult-brass-dragon.tail
    - monsters.adult-brass-dragon.frightful-presence
    - monsters.adult-brass-dragon.detect
    - monsters.adult-brass-dragon.tail-attack
    - monsters.adult-brass-dragon.wing-attack
