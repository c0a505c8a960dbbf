id: monsters.shambling-mound
type: monster
fields:
  challenge: 5
  creatureType: plant
  size: large
  ac: 15
  hp: 136
  hitDice: 16d10 + 48
  str: 18
  dex: 8
  con: 16
  int: 5
  wis: 10
  cha: 5
  speed: 20
  swim: 20
  blindsight: 60
  skills: [skill.stealth]
  resistances: [damage.cold, damage.fire]
  immunities: [damage.lightning]
  conditionImmunities: [conditions.blinded]
  exhaustionImmune: true
  actions:
    - monsters.shambling-mound.lightning-absorption
    - monsters.shambling-mound.multiattack
    - monsters.shambling-mound.slam
    - monsters.shambling-mound.engulf
