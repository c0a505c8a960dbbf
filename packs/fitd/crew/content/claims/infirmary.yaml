id: claims.infirmary
type: claim
effects:
  - { target: members.recovery.dice, op: add, value: 1, when: '!lair.lost' }
