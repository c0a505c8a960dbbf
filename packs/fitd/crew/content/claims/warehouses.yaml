id: claims.warehouses
type: claim
effects:
  - { target: members.asset.dice, op: add, value: 1, when: '!lair.lost' }
