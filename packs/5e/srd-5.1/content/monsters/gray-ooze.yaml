id: monsters.gray-ooze
type: monster
fields:
  challenge: 0.5
  creatureType: ooze
  ac: 8
  hp: 22
  hitDice: 3d8 + 9
  str: 12
  dex: 6
  con: 16
  int: 1
  wis: 6
  cha: 2
  speed: 10
  climb: 10
  blindsight: 60
  skills: [skill.stealth]
  expertise: [skill.stealth]
  resistances: [damage.acid, damage.cold, damage.fire]
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.deafened, conditions.frightened,
     conditions.prone]
  exhaustionImmune: true
  actions:
    - monsters.gray-ooze.amorphous
    - monsters.gray-ooze.corrode-metal
    - monsters.gray-ooze.false-appearance
    - monsters.gray-ooze.pseudopod
