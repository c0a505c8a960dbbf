id: monsters.flesh-golem.aversion-of-fire
type: monsterAction
fields: { kind: trait, lasting: true, affects: itself }
effects:
  - target: { rolls: [attack, check] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - { target: senses.dulled, op: set, value: true, scope: applied }
followUps:
  - id: flinch
    on: { field: hp.current, tags: [damage.fire], once: true }
    when: change.taken < 0
    action: use-monster-action
