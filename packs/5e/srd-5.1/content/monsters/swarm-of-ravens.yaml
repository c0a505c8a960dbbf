id: monsters.swarm-of-ravens
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 12
  hp: 24
  hitDice: 7d8 - 7
  str: 6
  dex: 14
  con: 8
  int: 3
  wis: 12
  cha: 6
  speed: 10
  fly: 50
  skills: [skill.perception]
  expertise: [skill.perception]
  resistances: [damage.bludgeoning, damage.piercing, damage.slashing]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.grappled, conditions.paralyzed,
     conditions.petrified, conditions.prone, conditions.restrained, conditions.stunned]
  actions:
    - monsters.swarm-of-ravens.swarm
    - monsters.swarm-of-ravens.beaks
