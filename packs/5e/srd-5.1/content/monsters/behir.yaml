id: monsters.behir
type: monster
fields:
  challenge: 11
  creatureType: monstrosity
  size: huge
  alignment: neutral-evil
  ac: 17
  hp: 168
  hitDice: 16d12 + 64
  str: 23
  dex: 16
  con: 18
  int: 7
  wis: 14
  cha: 12
  speed: 50
  climb: 40
  darkvision: 90
  skills: [skill.perception, skill.stealth]
  immunities: [damage.lightning]
  languages: [languages.draconic]
  limited: [monsters.behir.lightning-breath]
  actions:
    - monsters.behir.multiattack
    - monsters.behir.bite
    - monsters.behir.constrict
    - monsters.behir.swallow
