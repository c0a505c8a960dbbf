id: conditions.stunned
type: condition
grants:
  - { item: conditions.incapacitated, scope: applied }
effects:
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
