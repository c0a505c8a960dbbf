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
grants:
  - { item: monster-actions.inscrutable }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.gynosphinx.spellcasting }
  - { item: monsters.gynosphinx.multiattack }
  - { item: monsters.gynosphinx.claw }
  - { item: monsters.gynosphinx.claw-attack }
  - { item: monsters.gynosphinx.teleport }
  - { item: monster-actions.cast-a-spell }
