id: monsters.swarm-of-quippers
type: monster
fields:
  challenge: 1
  creatureType: beast
  ac: 13
  hp: 28
  hitDice: 8d8 - 8
  str: 13
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  speed: 0
  swim: 40
  darkvision: 60
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.prone, conditions.restrained, conditions.stunned]
  actions:
    - monsters.swarm-of-quippers.blood-frenzy
    - monsters.swarm-of-quippers.swarm
    - monsters.swarm-of-quippers.water-breathing
    - monsters.swarm-of-quippers.bites
