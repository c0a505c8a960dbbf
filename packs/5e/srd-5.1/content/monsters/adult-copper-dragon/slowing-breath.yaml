id: monsters.adult-copper-dragon.slowing-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 18, lasting: true }
effects:
  - { target: combat.speed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.flySpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.climbSpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.swimSpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.burrowSpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
