id: monsters.storm-giant
type: monster
fields:
  challenge: 13
  creatureType: giant
  size: huge
  alignment: chaotic-good
  ac: 16
  hp: 230
  hitDice: 20d12 + 100
  str: 29
  dex: 14
  con: 20
  int: 16
  wis: 18
  cha: 18
  speed: 50
  swim: 50
  saves: [save.str, save.con, save.wis, save.cha]
  skills: [skill.arcana, skill.athletics, skill.history, skill.perception]
  resistances: [damage.cold]
  immunities: [damage.lightning, damage.thunder]
  languages: [languages.common, languages.giant]
  innateThrice: [spells.control-weather, spells.water-breathing]
  limited: [monsters.storm-giant.lightning-strike]
  actions:
    - monsters.storm-giant.amphibious
    - monsters.storm-giant.multiattack
    - monsters.storm-giant.greatsword
    - monsters.storm-giant.rock
  spellcasting: [monsters.storm-giant.innate-spellcasting]
