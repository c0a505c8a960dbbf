id: monsters.specter
type: monster
fields:
  challenge: 1
  creatureType: undead
  alignment: chaotic-evil
  ac: 12
  hp: 22
  hitDice: 5d8
  str: 1
  dex: 14
  con: 11
  int: 10
  wis: 10
  cha: 11
  speed: 0
  fly: 50
  hover: true
  darkvision: 60
  resistances: [damage.acid, damage.cold, damage.fire, damage.lightning, damage.thunder, nonmagical]
  immunities: [damage.necrotic, damage.poison]
  conditionImmunities:
    [conditions.charmed, conditions.grappled, conditions.paralyzed, conditions.petrified,
     conditions.poisoned, conditions.prone, conditions.restrained, conditions.unconscious]
  exhaustionImmune: true
  actions:
    - monsters.specter.incorporeal-movement
    - monsters.specter.sunlight-sensitivity
    - monsters.specter.life-drain
