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
  actions:
    - monsters.androsphinx.inscrutable
    - monsters.androsphinx.magic-weapons
    - monsters.androsphinx.multiattack
    - monsters.androsphinx.claw
    - monsters.androsphinx.claw-attack
    - monsters.androsphinx.teleport
    - monsters.androsphinx.cast-a-spell
  spellcasting: [monsters.androsphinx.spellcasting]
