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
grants:
  - { item: monsters.grimlock.blind-senses }
  - { item: monster-actions.keen-hearing-and-smell }
  - { item: monster-actions.stone-camouflage }
  - { item: monsters.grimlock.spiked-bone-club }
effects:
  - target: senses.blindsight
    op: atMost
    value: 10
    when: '@conditions.deafened in conditions.active'
