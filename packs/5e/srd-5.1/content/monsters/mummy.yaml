id: monsters.mummy
type: monster
fields:
  challenge: 3
  creatureType: undead
  alignment: lawful-evil
  ac: 11
  hp: 58
  hitDice: 9d8 + 18
  str: 16
  dex: 8
  con: 15
  int: 6
  wis: 10
  cha: 12
  speed: 20
  darkvision: 60
  saves: [save.wis]
  resistances: [nonmagical]
  immunities: [damage.necrotic, damage.poison]
  vulnerabilities: [damage.fire]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.poisoned]
  exhaustionImmune: true
  actions:
    - monsters.mummy.multiattack
    - monsters.mummy.rotting-fist
    - monsters.mummy.dreadful-glare
