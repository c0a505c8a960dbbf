# These two switches are now set by the boons that former.yaml names.
pack: mork-borg-core
from: 0.1.1
to: 0.2.0
steps:
  - { op: removeField, field: tests.horn }
  - { op: removeField, field: tests.truth }
