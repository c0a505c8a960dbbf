id: features.monk.stillness-of-mind
type: feature
actions:
  - id: stillness-of-mind
    tags: [feature]
    available: >-
      countList(character.applied, x.source in [@conditions.charmed, @conditions.frightened]) > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: condition
        kind: choice
        options:
          content:
            type: condition
            where: >-
              item.id in [@conditions.charmed, @conditions.frightened]
              && item.id in mapList(character.applied, x.source)
        recommend: options[0]
      - id: calm
        kind: changes
        changes:
          - { type: removeEffect, applied: { where: item.id == steps.condition.picked, limit: 1 } }
