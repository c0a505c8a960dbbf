# What a player wrote on a stunt of their own is kept with the copy's item fields.
pack: fate-core
from: 0.1.1
to: 0.2.0
steps:
  - { op: stateToField, item: stunts.custom, from: action }
  - { op: stateToField, item: stunts.custom, from: fatePoint }
  - { op: stateToField, item: stunts.custom, from: limit }
  - { op: stateToField, item: stunts.custom, from: skill }
  - { op: stateToField, item: stunts.custom, from: uses }
