id: monsters.androsphinx
type: monster
fields:
  challenge: 17
  creatureType: monstrosity
  size: large
  alignment: lawful-neutral
  ac: 17
  hp: 199
  hitDice: 19d10 + 95
  str: 22
  dex: 10
  con: 20
  int: 16
  wis: 18
  cha: 23
  speed: 40
  fly: 60
  truesight: 120
  saves: [save.dex, save.con, save.int, save.wis]
  skills: [skill.arcana, skill.perception, skill.religion]
  expertise: [skill.religion]
  immunities: [damage.psychic, nonmagical]
  conditionImmunities: [conditions.charmed, conditions.frightened]
  languages: [languages.common, languages.sphinx]
  legendaryActions: 3
  limited: [monsters.androsphinx.roar]
grants:
  - { item: monster-actions.inscrutable }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.androsphinx.spellcasting }
  - { item: monsters.androsphinx.multiattack }
  - { item: monsters.androsphinx.claw }
  - { item: monsters.androsphinx.claw-attack }
  - { item: monsters.androsphinx.teleport }
  - { item: monster-actions.cast-a-spell }
