id: monsters.will-o-wisp
type: monster
fields:
  challenge: 2
  creatureType: undead
  size: tiny
  alignment: chaotic-evil
  ac: 19
  hp: 22
  hitDice: 9d4
  str: 1
  dex: 28
  con: 10
  int: 13
  wis: 14
  cha: 11
  speed: 0
  fly: 50
  hover: true
  darkvision: 120
  resistances: [damage.acid, damage.cold, damage.fire, damage.necrotic, damage.thunder, nonmagical]
  immunities: [damage.lightning, damage.poison]
  conditionImmunities:
    [conditions.grappled, conditions.paralyzed, conditions.poisoned, conditions.prone,
     conditions.restrained, conditions.unconscious]
  exhaustionImmune: true
  actions:
    - monsters.will-o-wisp.consume-life
    - monsters.will-o-wisp.ephemeral
    - monsters.will-o-wisp.incorporeal-movement
    - monsters.will-o-wisp.variable-illumination
    - monsters.will-o-wisp.shock
    - monsters.will-o-wisp.invisibility
