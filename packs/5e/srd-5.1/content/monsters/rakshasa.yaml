id: monsters.rakshasa
type: monster
fields:
  challenge: 13
  creatureType: fiend
  alignment: lawful-evil
  ac: 16
  hp: 110
  hitDice: 13d8 + 52
  str: 14
  dex: 17
  con: 18
  int: 13
  wis: 16
  cha: 20
  speed: 40
  darkvision: 60
  skills: [skill.deception, skill.insight]
  immunities: [nonmagical]
  vulnerabilities: [piercing-magic-weapon-by-good]
  languages: [languages.common, languages.infernal]
  innateThrice:
    [spells.charm-person, spells.detect-magic, spells.invisibility, spells.major-image,
     spells.suggestion]
  innateOnce: [spells.dominate-person, spells.fly, spells.plane-shift, spells.true-seeing]
  actions:
    - monsters.rakshasa.limited-magic-immunity
    - monsters.rakshasa.multiattack
    - monsters.rakshasa.claw
  spellcasting: [monsters.rakshasa.innate-spellcasting]
