id: claims.secret-pathways
type: claim
effects:
  - { target: engagement.stealth, op: add, value: 1, when: '!lair.lost' }
