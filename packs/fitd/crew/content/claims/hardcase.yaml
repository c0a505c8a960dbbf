id: claims.hardcase
type: claim
fields: { prison: true }
effects:
  - { target: develop.discount, op: add, value: 2 }
