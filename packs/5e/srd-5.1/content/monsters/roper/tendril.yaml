id: monsters.roper.tendril
type: monsterAction
fields: { toHit: 7, hitConditions: [conditions.grappled, conditions.restrained], lasting: true }
effects:
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: disadvantage }
    when: '@conditions.grappled in conditions.active'
    scope: applied
