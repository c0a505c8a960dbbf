id: shapes.ended
type: shape
effects:
  - { target: shape.ended, op: set, value: true }
  - { target: hp.current, op: add, value: shape.keptHp }
