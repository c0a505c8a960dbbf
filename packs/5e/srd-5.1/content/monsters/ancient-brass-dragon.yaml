id: monsters.ancient-brass-dragon
type: monster
fields:
  challenge: 20
  creatureType: dragon
  size: gargantuan
  alignment: chaotic-good
  ac: 20
  hp: 297
  hitDice: 17d20 + 119
  str: 27
  dex: 10
  con: 25
  int: 16
  wis: 15
  cha: 19
  speed: 40
  burrow: 40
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
    [monsters.ancient-brass-dragon.legendary-resistance,
     monsters.ancient-brass-dragon.breath-weapons]
  actions:
    - monsters.ancient-brass-dragon.multiattack
    - monsters.ancient-brass-dragon.bite
    - monsters.ancient-brass-dragon.claw
    - monsters.ancient-brass-dragon.tail
    - monsters.ancient-brass-dragon.frightful-presence
    - monsters.ancient-brass-dragon.change-shape
    - monsters.ancient-brass-dragon.detect
    - monsters.ancient-brass-dragon.tail-attack
    - monsters.ancient-brass-dragon.wing-attack
