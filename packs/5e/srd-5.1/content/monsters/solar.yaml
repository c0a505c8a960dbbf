id: monsters.solar
type: monster
fields:
  challenge: 21
  creatureType: celestial
  size: large
  alignment: lawful-good
  ac: 21
  hp: 243
  hitDice: 18d10 + 144
  str: 26
  dex: 22
  con: 26
  int: 25
  wis: 25
  cha: 30
  speed: 50
  fly: 150
  truesight: 120
  telepathy: 120
  saves: [save.int, save.wis, save.cha]
  skills: [skill.perception]
  resistances: [damage.radiant, nonmagical]
  immunities: [damage.necrotic, damage.poison]
  conditionImmunities: [conditions.charmed, conditions.frightened, conditions.poisoned]
  exhaustionImmune: true
  languages:
    [languages.abyssal, languages.celestial, languages.common, languages.deep-speech,
     languages.draconic, languages.dwarvish, languages.elvish, languages.giant, languages.gnomish,
     languages.goblin, languages.halfling, languages.infernal, languages.orc, languages.primordial,
     languages.sylvan, languages.undercommon]
  legendaryActions: 3
  innateThrice: [spells.blade-barrier, spells.dispel-evil-and-good, spells.resurrection]
  innateOnce: [spells.commune, spells.control-weather]
  limited: [monsters.solar.healing-touch]
grants:
  - { item: monsters.solar.angelic-weapons }
  - { item: monster-actions.divine-awareness }
  - { item: monsters.solar.innate-spellcasting }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.solar.multiattack }
  - { item: monsters.solar.greatsword }
  - { item: monsters.solar.slaying-longbow }
  - { item: monsters.solar.flying-sword }
  - { item: monsters.solar.teleport }
  - { item: monsters.solar.searing-burst }
  - { item: monsters.solar.blinding-gaze }
