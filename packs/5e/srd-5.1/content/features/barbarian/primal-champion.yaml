id: features.barbarian.primal-champion
type: feature
effects:
  - { target: abilities.str.base, op: add, value: 4 }
  - { target: abilities.str.max, op: add, value: 4 }
  - { target: abilities.con.base, op: add, value: 4 }
  - { target: abilities.con.max, op: add, value: 4 }
