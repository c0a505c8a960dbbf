id: monsters.will-o-wisp.consume-life
type: monsterAction
fields: { kind: trait, save: con, dc: 10, magical: true }
actions:
  - id: feed
    tags: [monster-action]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: healing, kind: roll, tags: [healing], parts: [{ dice: 3d6 }] }
      - { id: mend, kind: action, use: heal, params: { amount: 'max(0, steps.healing.total)' } }
