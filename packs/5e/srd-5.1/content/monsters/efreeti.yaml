id: monsters.efreeti
type: monster
fields:
  challenge: 11
  creatureType: elemental
  size: large
  alignment: lawful-evil
  ac: 17
  hp: 200
  hitDice: 16d10 + 112
  str: 22
  dex: 12
  con: 24
  int: 16
  wis: 15
  cha: 16
  speed: 40
  fly: 60
  darkvision: 120
  saves: [save.int, save.wis, save.cha]
  immunities: [damage.fire]
  languages: [languages.primordial]
  innateThrice: [spells.enlarge-reduce, spells.tongues]
  innateOnce:
    [spells.conjure-elemental, spells.gaseous-form, spells.invisibility, spells.major-image,
     spells.plane-shift, spells.wall-of-fire]
  actions:
    - monsters.efreeti.elemental-demise
    - monsters.efreeti.multiattack
    - monsters.efreeti.multiattack-ranged
    - monsters.efreeti.scimitar
    - monsters.efreeti.hurl-flame
  spellcasting: [monsters.efreeti.innate-spellcasting]
