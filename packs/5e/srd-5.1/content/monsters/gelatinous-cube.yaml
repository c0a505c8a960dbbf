id: monsters.gelatinous-cube
type: monster
fields:
  challenge: 2
  creatureType: ooze
  size: large
  ac: 6
  hp: 84
  hitDice: 8d10 + 40
  str: 14
  dex: 3
  con: 20
  int: 1
  wis: 6
  cha: 1
  speed: 15
  blindsight: 60
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.deafened, conditions.frightened,
     conditions.prone]
  exhaustionImmune: true
  actions:
    - monsters.gelatinous-cube.ooze-cube
    - monsters.gelatinous-cube.transparent
    - monsters.gelatinous-cube.pseudopod
    - monsters.gelatinous-cube.engulf
