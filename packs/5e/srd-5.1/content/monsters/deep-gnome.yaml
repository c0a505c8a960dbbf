id: monsters.deep-gnome
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  size: small
  alignment: neutral-good
  ac: 15
  hp: 16
  hitDice: 3d6 + 6
  str: 15
  dex: 14
  con: 14
  int: 12
  wis: 10
  cha: 9
  speed: 20
  darkvision: 120
  skills: [skill.investigation, skill.perception, skill.stealth]
  languages: [languages.gnomish, languages.primordial, languages.undercommon]
  innateOnce: [spells.blindness-deafness, spells.blur, spells.disguise-self]
  actions:
    - monsters.deep-gnome.stone-camouflage
    - monsters.deep-gnome.gnome-cunning
    - monsters.deep-gnome.war-pick
    - monsters.deep-gnome.poisoned-dart
  spellcasting: [monsters.deep-gnome.innate-spellcasting]
