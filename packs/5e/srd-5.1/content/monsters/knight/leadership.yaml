id: monsters.knight.leadership
type: monsterAction
fields: { dailyUses: 1, shortRest: true, lasting: true }
effects:
  - target: { rolls: [attack, save] }
    op: add
    value: 'racial.lucky ? 1d4ro0 : 1d4'
    stackKey: source
    scope: applied
