id: monsters.doppelganger
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  ac: 14
  hp: 52
  hitDice: 8d8 + 16
  str: 11
  dex: 18
  con: 14
  int: 11
  wis: 12
  cha: 14
  darkvision: 60
  skills: [skill.deception, skill.insight]
  expertise: [skill.deception]
  conditionImmunities: [conditions.charmed]
  languages: [languages.common]
  actions:
    - monsters.doppelganger.shapechanger
    - monsters.doppelganger.ambusher
    - monsters.doppelganger.surprise-attack
    - monsters.doppelganger.multiattack
    - monsters.doppelganger.slam
    - monsters.doppelganger.read-thoughts
