id: monsters.vampire-spawn
type: monster
fields:
  challenge: 5
  creatureType: undead
  alignment: neutral-evil
  ac: 15
  hp: 82
  hitDice: 11d8 + 33
  str: 16
  dex: 16
  con: 16
  int: 11
  wis: 10
  cha: 12
  darkvision: 60
  saves: [save.dex, save.wis]
  skills: [skill.perception, skill.stealth]
  resistances: [damage.necrotic, nonmagical]
  actions:
    - monsters.vampire-spawn.regeneration
    - monsters.vampire-spawn.spider-climb
    - monsters.vampire-spawn.vampire-weaknesses
    - monsters.vampire-spawn.multiattack
    - monsters.vampire-spawn.bite
    - monsters.vampire-spawn.claws
