id: special-abilities.a-little-something-on-the-side
type: specialAbility
actions:
  - id: collect
    tags: [ability]
    steps:
      - id: earn
        kind: changes
        changes:
          - { type: adjust, field: stash, by: 2 }
