id: monsters.iron-golem.fire-absorption
type: monsterAction
fields: { kind: trait }
followUps:
  - id: absorb
    on: { field: hp.current, tags: [damage.fire], once: true }
    when: change.requested < 0
    required: true
    changes:
      - { type: adjust, field: hp.current, by: round(-change.requested), tags: [healing] }
