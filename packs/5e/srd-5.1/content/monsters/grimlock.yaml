id: monsters.grimlock
type: monster
fields:
  challenge: 0.25
  creatureType: humanoid
  alignment: neutral-evil
  ac: 11
  hp: 11
  hitDice: 2d8 + 2
  str: 16
  dex: 12
  con: 12
  int: 9
  wis: 8
  cha: 6
  blindsight: 30
  skills: [skill.athletics, skill.perception, skill.stealth]
  expertise: [skill.perception]
  conditionImmunities: [conditions.blinded]
  languages: [languages.undercommon]
  actions:
    - monsters.grimlock.blind-senses
    - monsters.grimlock.keen-hearing-and-smell
    - monsters.grimlock.stone-camouflage
    - monsters.grimlock.spiked-bone-club
effects:
  - target: senses.blindsight
    op: atMost
    value: 10
    when: '@conditions.deafened in conditions.active'
