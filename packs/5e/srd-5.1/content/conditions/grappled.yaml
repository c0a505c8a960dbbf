id: conditions.grappled
type: condition
effects:
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
