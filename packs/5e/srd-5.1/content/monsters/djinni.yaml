id: monsters.djinni
type: monster
fields:
  challenge: 11
  creatureType: elemental
  size: large
  alignment: chaotic-good
  ac: 17
  hp: 161
  hitDice: 14d10 + 84
  str: 21
  dex: 15
  con: 22
  int: 15
  wis: 16
  cha: 20
  fly: 90
  darkvision: 120
  saves: [save.dex, save.wis, save.cha]
  immunities: [damage.lightning, damage.thunder]
  languages: [languages.primordial]
  innateThrice: [spells.create-food-and-water, spells.tongues, spells.wind-walk]
  innateOnce:
    [spells.conjure-elemental, spells.creation, spells.gaseous-form, spells.invisibility,
     spells.major-image, spells.plane-shift]
  actions:
    - monsters.djinni.elemental-demise
    - monsters.djinni.multiattack
    - monsters.djinni.scimitar
    - monsters.djinni.scimitar-thunder
    - monsters.djinni.create-whirlwind
  spellcasting: [monsters.djinni.innate-spellcasting]
