id: claims.informants
type: claim
effects:
  - { target: members.gatherInfo.dice, op: add, value: 1, when: '!lair.lost' }
