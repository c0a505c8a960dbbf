id: monsters.spy
type: monster
fields:
  challenge: 1
  creatureType: humanoid
  alignment: any
  ac: 12
  hp: 27
  hitDice: 6d8
  str: 10
  dex: 15
  con: 10
  int: 12
  wis: 14
  cha: 16
  skills:
    [skill.deception, skill.insight, skill.investigation, skill.perception, skill.persuasion,
     skill.stealth]
  expertise: [skill.investigation, skill.perception]
  actions:
    - monsters.spy.cunning-action
    - monsters.spy.sneak-attack
    - monsters.spy.multiattack
    - monsters.spy.shortsword
    - monsters.spy.hand-crossbow
