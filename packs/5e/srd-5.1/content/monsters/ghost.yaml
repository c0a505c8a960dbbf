id: monsters.ghost
type: monster
fields:
  challenge: 4
  creatureType: undead
  alignment: any
  ac: 11
  hp: 45
  hitDice: 10d8
  str: 7
  dex: 13
  con: 10
  int: 10
  wis: 12
  cha: 17
  speed: 0
  fly: 40
  hover: true
  darkvision: 60
  resistances: [damage.acid, damage.fire, damage.lightning, damage.thunder, nonmagical]
  immunities: [damage.cold, damage.necrotic, damage.poison]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.poisoned, conditions.prone, conditions.restrained]
  exhaustionImmune: true
  limited: [monsters.ghost.possession]
  actions:
    - monsters.ghost.ethereal-sight
    - monsters.ghost.incorporeal-movement
    - monsters.ghost.withering-touch
    - monsters.ghost.etherealness
    - monsters.ghost.horrifying-visage
