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
  actions:
    - monsters.solar.angelic-weapons
    - monsters.solar.divine-awareness
    - monsters.solar.magic-resistance
    - monsters.solar.multiattack
    - monsters.solar.greatsword
    - monsters.solar.slaying-longbow
    - monsters.solar.flying-sword
    - monsters.solar.teleport
    - monsters.solar.searing-burst
    - monsters.solar.blinding-gaze
  spellcasting: [monsters.solar.innate-spellcasting]
