# Homebrew crew types now spell out that they start without a gang.
pack: fitd-crew
from: 0.2.0
to: 0.3.0
steps:
  - op: mapItemValues
    type: crewType
    field: startingCohort
    map: { '': none }
