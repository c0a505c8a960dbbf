id: monsters.gynosphinx
type: monster
fields:
  challenge: 11
  creatureType: monstrosity
  size: large
  alignment: lawful-neutral
  ac: 17
  hp: 136
  hitDice: 16d10 + 48
  str: 18
  dex: 15
  con: 16
  int: 18
  wis: 18
  cha: 18
  speed: 40
  fly: 60
  truesight: 120
  skills: [skill.arcana, skill.history, skill.perception, skill.religion]
  expertise: [skill.arcana, skill.history]
  resistances: [nonmagical]
  immunities: [damage.psychic]
  conditionImmunities: [conditions.charmed, conditions.frightened]
  languages: [languages.common, languages.sphinx]
  legendaryActions: 3
  actions:
    - monsters.gynosphinx.inscrutable
    - monsters.gynosphinx.magic-weapons
    - monsters.gynosphinx.multiattack
    - monsters.gynosphinx.claw
    - monsters.gynosphinx.claw-attack
    - monsters.gynosphinx.teleport
    - monsters.gynosphinx.cast-a-spell
  spellcasting: [monsters.gynosphinx.spellcasting]
