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
grants:
  - { item: monsters.gelatinous-cube.ooze-cube }
  - { item: monsters.gelatinous-cube.transparent }
  - { item: monsters.gelatinous-cube.pseudopod }
  - { item: monsters.gelatinous-cube.engulf }
