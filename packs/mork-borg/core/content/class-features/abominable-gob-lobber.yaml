id: class-features.abominable-gob-lobber
type: feature
effects:
  - { target: features.gobLobber, op: set, value: true }
