id: traits.fey-ancestry
type: trait
effects:
  - { target: items.charmSave, op: add, value: 1 }
