id: claims.ancient-altar
type: claim
effects:
  - { target: engagement.occult, op: add, value: 1, when: '!lair.lost' }
