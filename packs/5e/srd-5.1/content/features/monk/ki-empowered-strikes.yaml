id: features.monk.ki-empowered-strikes
type: feature
effects:
  - { target: monk.kiEmpoweredStrikes, op: set, value: true }
