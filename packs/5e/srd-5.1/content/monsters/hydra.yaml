id: monsters.hydra
type: monster
fields:
  challenge: 8
  creatureType: monstrosity
  size: huge
  ac: 15
  hp: 172
  hitDice: 15d12 + 75
  str: 20
  dex: 12
  con: 20
  int: 2
  wis: 10
  cha: 7
  swim: 30
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  actions:
    - monsters.hydra.hold-breath
    - monsters.hydra.multiple-heads
    - monsters.hydra.reactive-heads
    - monsters.hydra.wakeful
    - monsters.hydra.multiattack
    - monsters.hydra.bite
