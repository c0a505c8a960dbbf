id: monsters.violet-fungus
type: monster
fields:
  challenge: 0.25
  creatureType: plant
  ac: 5
  hp: 18
  hitDice: 4d8
  str: 3
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  speed: 5
  blindsight: 30
  conditionImmunities: [conditions.blinded, conditions.frightened]
  actions:
    - monsters.violet-fungus.false-appearance
    - monsters.violet-fungus.multiattack
    - monsters.violet-fungus.rotting-touch
