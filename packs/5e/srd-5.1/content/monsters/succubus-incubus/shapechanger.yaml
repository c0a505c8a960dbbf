id: monsters.succubus-incubus.shapechanger
type: monsterAction
fields: { kind: trait, lasting: true, affects: itself }
effects:
  - { target: combat.flySpeed, op: atMost, value: 0, scope: applied }
