id: invocations.thirsting-blade
type: invocation
prerequisites:
  - { id: level, when: self.level >= 5 }
  - { id: boon, when: '@pact-boons.blade in warlock.boons' }
effects:
  - { target: combat.attacks, op: atLeast, value: 2 }
