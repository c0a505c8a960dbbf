id: monsters.water-elemental.freeze
type: monsterAction
fields: { kind: trait, lasting: true, affects: itself }
effects:
  - { target: combat.speed, op: add, value: -20, stackKey: source, scope: applied }
  - { target: combat.swimSpeed, op: add, value: -20, stackKey: source, scope: applied }
followUps:
  - id: freeze
    on: { field: hp.current, tags: [damage.cold], once: true }
    when: change.taken < 0
    action: use-monster-action
