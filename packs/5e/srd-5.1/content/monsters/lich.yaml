id: monsters.lich
type: monster
fields:
  challenge: 21
  creatureType: undead
  alignment: any-evil
  ac: 17
  hp: 135
  hitDice: 18d8 + 54
  str: 11
  dex: 16
  con: 16
  int: 20
  wis: 14
  cha: 16
  truesight: 120
  saves: [save.con, save.int, save.wis]
  skills: [skill.arcana, skill.history, skill.insight, skill.perception]
  expertise: [skill.arcana]
  resistances: [damage.cold, damage.lightning, damage.necrotic]
  immunities: [damage.poison, nonmagical]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.poisoned]
  exhaustionImmune: true
  languages: [languages.common]
  legendaryActions: 3
  limited: [monsters.lich.legendary-resistance]
  actions:
    - monsters.lich.rejuvenation
    - monsters.lich.turn-resistance
    - monsters.lich.paralyzing-touch
    - monsters.lich.cantrip
    - monsters.lich.legendary-paralyzing-touch
    - monsters.lich.frightening-gaze
    - monsters.lich.disrupt-life
  spellcasting: [monsters.lich.spellcasting]
effects:
  - { target: skills.arcana, op: add, value: -1 }
