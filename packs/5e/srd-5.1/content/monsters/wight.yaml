id: monsters.wight
type: monster
fields:
  challenge: 3
  creatureType: undead
  alignment: neutral-evil
  ac: 14
  hp: 45
  hitDice: 6d8 + 18
  str: 15
  dex: 14
  con: 16
  int: 10
  wis: 13
  cha: 15
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  resistances: [damage.necrotic, nonmagical-unsilvered]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  exhaustionImmune: true
  actions:
    - monsters.wight.sunlight-sensitivity
    - monsters.wight.multiattack
    - monsters.wight.multiattack-ranged
    - monsters.wight.life-drain
    - monsters.wight.longsword
    - monsters.wight.longbow
