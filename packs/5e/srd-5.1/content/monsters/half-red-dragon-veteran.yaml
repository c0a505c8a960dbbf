id: monsters.half-red-dragon-veteran
type: monster
fields:
  challenge: 5
  creatureType: humanoid
  alignment: any
  ac: 18
  hp: 65
  hitDice: 10d8 + 20
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  blindsight: 10
  darkvision: 60
  skills: [skill.perception]
  resistances: [damage.fire]
  languages: [languages.common, languages.draconic]
  limited: [monsters.half-red-dragon-veteran.fire-breath]
  actions:
    - monsters.half-red-dragon-veteran.multiattack
    - monsters.half-red-dragon-veteran.longsword
    - monsters.half-red-dragon-veteran.shortsword
    - monsters.half-red-dragon-veteran.heavy-crossbow
effects:
  - { target: skills.perception, op: add, value: -1 }
