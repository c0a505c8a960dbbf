id: features.rogue.thiefs-reflexes
type: feature
effects:
  - { target: rogue.thiefsReflexes, op: set, value: true }
