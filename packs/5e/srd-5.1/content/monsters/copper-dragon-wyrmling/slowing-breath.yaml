id: monsters.copper-dragon-wyrmling.slowing-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 11, lasting: true }
effects:
  - target: { fields: { where: "'speed' in item.tags" } }
    op: multiply
    value: 0.5
    stackKey: source
    scope: applied
