id: claims.cover-identities
type: claim
effects:
  - { target: engagement.deception, op: add, value: 1, when: '!lair.lost' }
  - { target: engagement.social, op: add, value: 1, when: '!lair.lost' }
