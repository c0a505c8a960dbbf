id: monsters.mimic
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  alignment: neutral
  ac: 12
  hp: 58
  hitDice: 9d8 + 18
  str: 17
  dex: 12
  con: 15
  int: 5
  wis: 13
  cha: 8
  speed: 15
  darkvision: 60
  skills: [skill.stealth]
  expertise: [skill.stealth]
  immunities: [damage.acid]
  conditionImmunities: [conditions.prone]
  actions:
    - monsters.mimic.shapechanger
    - monsters.mimic.adhesive
    - monsters.mimic.false-appearance
    - monsters.mimic.grappler
    - monsters.mimic.pseudopod
    - monsters.mimic.bite
