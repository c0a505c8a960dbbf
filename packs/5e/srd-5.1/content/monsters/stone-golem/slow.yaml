id: monsters.stone-golem.slow
type: monsterAction
fields: { recharge: 5, save: wis, dc: 17, magical: true, lasting: true }
effects:
  - target: { fields: { where: "'speed' in item.tags" } }
    op: multiply
    value: 0.5
    stackKey: source
    scope: applied
