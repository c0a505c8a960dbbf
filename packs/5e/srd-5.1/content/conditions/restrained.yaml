id: conditions.restrained
type: condition
effects:
  - { target: combat.speed, op: atMost, value: 0, scope: applied }
  - { target: combat.flySpeed, op: atMost, value: 0, scope: applied }
  - { target: combat.climbSpeed, op: atMost, value: 0, scope: applied }
  - { target: combat.swimSpeed, op: atMost, value: 0, scope: applied }
  - { target: combat.burrowSpeed, op: atMost, value: 0, scope: applied }
  - target: { rolls: [attack, save.dex] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
