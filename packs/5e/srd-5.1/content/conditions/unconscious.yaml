id: conditions.unconscious
type: condition
grants:
  - { item: conditions.incapacitated, scope: applied }
  - { item: conditions.prone, scope: applied }
effects:
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
