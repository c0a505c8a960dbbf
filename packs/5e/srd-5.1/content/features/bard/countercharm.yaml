id: features.bard.countercharm
type: feature
effects:
  - { target: items.charmSave, op: add, value: 1 }
  - { target: items.frightSave, op: add, value: 1 }
