id: monsters.ochre-jelly
type: monster
fields:
  challenge: 2
  creatureType: ooze
  size: large
  ac: 8
  hp: 45
  hitDice: 6d10 + 12
  str: 15
  dex: 6
  con: 14
  int: 2
  wis: 6
  cha: 1
  speed: 10
  climb: 10
  blindsight: 60
  resistances: [damage.acid]
  immunities: [damage.lightning, damage.slashing]
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.frightened, conditions.prone]
  exhaustionImmune: true
  actions:
    - monsters.ochre-jelly.amorphous
    - monsters.ochre-jelly.spider-climb
    - monsters.ochre-jelly.pseudopod
    - monsters.ochre-jelly.split
