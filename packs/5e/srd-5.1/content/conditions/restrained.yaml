id: conditions.restrained
type: condition
effects:
  - { target: { fields: { where: "'speed' in item.tags" } }, op: atMost, value: 0, scope: applied }
  - target: { rolls: [attack, save.dex] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
