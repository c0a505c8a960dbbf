id: monsters.swarm-of-rats
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 10
  hp: 24
  hitDice: 7d8 - 7
  str: 9
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 3
  darkvision: 30
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.prone, conditions.restrained, conditions.stunned]
  actions:
    - monsters.swarm-of-rats.keen-smell
    - monsters.swarm-of-rats.swarm
    - monsters.swarm-of-rats.bites
