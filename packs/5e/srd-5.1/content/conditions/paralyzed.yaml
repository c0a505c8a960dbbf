id: conditions.paralyzed
type: condition
grants:
  - { item: conditions.incapacitated, scope: applied }
effects:
  - { target: combat.speed, op: atMost, value: 0, scope: applied }
  - { target: combat.flySpeed, op: atMost, value: 0, scope: applied }
  - { target: combat.climbSpeed, op: atMost, value: 0, scope: applied }
  - { target: combat.swimSpeed, op: atMost, value: 0, scope: applied }
  - { target: combat.burrowSpeed, op: atMost, value: 0, scope: applied }
