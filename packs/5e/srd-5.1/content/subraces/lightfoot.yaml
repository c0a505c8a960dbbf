id: subraces.lightfoot
type: subrace
fields: { race: races.halfling }
effects:
  - { target: abilities.cha.base, op: add, value: 1 }
grants:
  - { item: traits.naturally-stealthy }
