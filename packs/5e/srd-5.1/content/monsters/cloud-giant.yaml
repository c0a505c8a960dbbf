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
grants:
  - { item: monster-actions.keen-smell }
  - { item: monsters.cloud-giant.innate-spellcasting }
  - { item: monsters.cloud-giant.multiattack }
  - { item: monsters.cloud-giant.morningstar }
  - { item: monsters.cloud-giant.rock }
