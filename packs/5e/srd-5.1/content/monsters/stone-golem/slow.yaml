id: monsters.stone-golem.slow
type: monsterAction
fields: { recharge: 5, save: wis, dc: 17, magical: true, lasting: true }
effects:
  - { target: combat.speed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.flySpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.climbSpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.swimSpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
  - { target: combat.burrowSpeed, op: multiply, value: 0.5, stackKey: source, scope: applied }
