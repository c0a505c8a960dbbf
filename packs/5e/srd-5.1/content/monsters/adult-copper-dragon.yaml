id: monsters.adult-copper-dragon
type: monster
fields:
  challenge: 14
  creatureType: dragon
  size: huge
  alignment: chaotic-good
  ac: 18
  hp: 184
  hitDice: 16d12 + 80
  str: 23
  dex: 12
  con: 21
  int: 18
  wis: 15
  cha: 17
  speed: 40
  climb: 40
  fly: 80
  blindsight: 60
  darkvision: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  skills: [skill.deception, skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [damage.acid]
  languages: [languages.common, languages.draconic]
  legendaryActions: 3
  limited:
    [monsters.adult-copper-dragon.legendary-resistance, monsters.adult-copper-dragon.breath-weapons]
  actions:
    - monsters.adult-copper-dragon.multiattack
    - monsters.adult-copper-dragon.bite
    - monsters.adult-copper-dragon.claw
    - monsters.adult-copper-dragon.tail
    - monsters.adult-copper-dragon.frightful-presence
    - monsters.adult-copper-dragon.detect
    - monsters.adult-copper-dragon.tail-attack
    - monsters.adult-copper-dragon.wing-attack
