id: monsters.wraith
type: monster
fields:
  challenge: 5
  creatureType: undead
  alignment: neutral-evil
  ac: 13
  hp: 67
  hitDice: 9d8 + 27
  str: 6
  dex: 16
  con: 16
  int: 12
  wis: 14
  cha: 15
  speed: 0
  fly: 60
  hover: true
  darkvision: 60
  resistances:
    [damage.acid, damage.cold, damage.fire, damage.lightning, damage.thunder, nonmagical-unsilvered]
  immunities: [damage.necrotic, damage.poison]
  conditionImmunities:
    [conditions.charmed, conditions.grappled, conditions.paralyzed, conditions.petrified,
     conditions.poisoned, conditions.prone, conditions.restrained]
  exhaustionImmune: true
  actions:
    - monsters.wraith.incorporeal-movement
    - monsters.wraith.sunlight-sensitivity
    - monsters.wraith.life-drain
    - monsters.wraith.create-specter
