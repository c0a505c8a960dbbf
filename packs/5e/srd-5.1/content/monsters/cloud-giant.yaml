id: monsters.cloud-giant
type: monster
fields:
  challenge: 9
  creatureType: giant
  size: huge
  alignment: neutral-good-or-evil
  ac: 14
  hp: 200
  hitDice: 16d12 + 96
  str: 27
  dex: 10
  con: 22
  int: 12
  wis: 16
  cha: 16
  speed: 40
  saves: [save.con, save.wis, save.cha]
  skills: [skill.insight, skill.perception]
  languages: [languages.common, languages.giant]
  innateThrice: [spells.feather-fall, spells.fly, spells.misty-step, spells.telekinesis]
  innateOnce: [spells.control-weather, spells.gaseous-form]
  actions:
    - monsters.cloud-giant.keen-smell
    - monsters.cloud-giant.multiattack
    - monsters.cloud-giant.morningstar
    - monsters.cloud-giant.rock
  spellcasting: [monsters.cloud-giant.innate-spellcasting]
