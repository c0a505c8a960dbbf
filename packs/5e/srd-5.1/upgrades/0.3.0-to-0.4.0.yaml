pack: 5e-srd-5.1
from: 0.3.0
to: 0.4.0
steps:
  # A monster keeps its own numbers, traits and actions, where its stat block used to lend them.
  - op: setDefault
    field: challenge.xp
    value: 'sheet.monster ? challenge.xp : 0'
  - op: setDefault
    field: combat.printedAc
    value: sumCopies(copy.fields.ac, copy.type == 'monster')
  - op: setDefault
    field: legendary.actions
    value: sumCopies(copy.fields.legendaryActions, copy.type == 'monster' && has(copy.fields.legendaryActions))
  - op: setDefault
    field: senses.blindsight
    value: sumCopies(copy.fields.blindsight, copy.type == 'monster' && has(copy.fields.blindsight))
  - op: setDefault
    field: senses.darkvision
    value: sumCopies(copy.fields.darkvision, copy.type == 'monster' && has(copy.fields.darkvision))
  - op: setDefault
    field: senses.tremorsense
    value: sumCopies(copy.fields.tremorsense, copy.type == 'monster' && has(copy.fields.tremorsense))
  - op: setDefault
    field: senses.truesight
    value: sumCopies(copy.fields.truesight, copy.type == 'monster' && has(copy.fields.truesight))
  - op: setDefault
    field: senses.telepathy
    value: sumCopies(copy.fields.telepathy, copy.type == 'monster' && has(copy.fields.telepathy))
  - { op: grantsToCopies, type: monster }
