id: claims.smuggling
type: claim
fields: { prison: true }
effects:
  - { target: members.prison.load, op: add, value: 2 }
