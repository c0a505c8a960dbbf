# A roll's result is the first band that holds.
resultBands:
  outcome:
    - { id: strong, when: roll.total >= 10 }
    - { id: weak, when: roll.total >= 7 }
    - { id: miss, when: true }

actions:
  # Roll 2d6 and a trait. A miss costs strain.
  - id: trait-test
    params:
      trait: { type: id, of: field, where: "'trait' in item.tags" }
    results: { bands: outcome }
    steps:
      - id: roll
        kind: roll
        tags: [test]
        parts: [{ dice: 2d6 }, { field: params.trait.id }]
        bands: outcome
      - id: cost
        kind: changes
        when: steps.roll.band == 'miss'
        changes: [{ type: adjust, field: strain, by: 1 }]
      - { id: done, kind: outcome, result: steps.roll.band }
