contentTypes:
  project:
    nameFrom: label
    fields:
      segments: { type: integer, required: true, min: 1 }
      learnsRitual: { type: id, of: ritual }
      learnsDesign: { type: id, of: design }
      learns: { type: string, default: '' }
    state:
      label: { type: string, default: '' }
      progress: { type: integer, default: 0, min: 0, max: item.segments }
    actions:
      - use: work-on-project
      - use: analyst-ticks

  ritual:
    nameFrom: label
    state:
      label: { type: string, default: '' }
      primed: { type: boolean, default: false }
    actions:
      - use: perform-ritual
      - use: unleash-ritual

  design:
    nameFrom: label
    state:
      label: { type: string, default: '' }
      kind: { type: enum, values: [mundane, alchemical, arcane, spark-craft], default: mundane }
      minQuality: { type: integer, default: 0, min: 0 }
      load: { type: integer, default: 1, min: 0, max: 3 }
      stages: { type: integer, default: 1, min: 1 }
      uses: { type: integer, default: 1, min: 1 }
      consumable: { type: boolean, default: false }
      conspicuous: { type: boolean, default: false }
      rare: { type: boolean, default: false }
      unreliable: { type: boolean, default: false }
      volatile: { type: boolean, default: false }
    actions:
      - use: craft-design

actions:
  - id: start-project
    tags: [downtime]
    params:
      label: { type: string }
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: clock
        kind: choice
        options:
          content:
            type: project
            where: >-
              item.id != @projects.learn-ritual || @special-abilities.ritual in abilities.special
        changes:
          - { type: addItem, entry: { item: picked.id, state: { label: params.label } } }

  - id: work-on-project
    tags: [project]
    available: self.progress < item.segments
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
    results: { bands: action }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: effort
        kind: action
        use: action-roll
        params: { rating: params.rating.id, downtime: true }
      - { id: improve, kind: action, use: buy-result, params: { level: steps.effort.data.level } }
      - id: tick
        kind: action
        use: tick-project
        params: { ticks: '[1, 2, 3, 5][steps.improve.data.level]' }
      - { id: done, kind: outcome, result: steps.improve.result }

  - id: analyst-ticks
    tags: [project]
    available: self.progress < item.segments && @special-abilities.analyst in abilities.special
    params:
      ticks: { type: integer, min: 1, max: 2 }
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - { id: tick, kind: action, use: tick-project, params: { ticks: params.ticks } }

  # Shared by the two actions above, and never offered by itself.
  - id: tick-project
    tags: [project]
    available: false
    params:
      ticks: { type: integer, min: 1 }
    steps:
      - id: mark
        kind: changes
        changes:
          - type: setState
            entry: self
            key: progress
            value: min(item.segments, self.progress + params.ticks)
          - type: addItem
            forEach: >-
              (has(item.learnsRitual) ? [item.learnsRitual] : [])
              + (has(item.learnsDesign) ? [item.learnsDesign] : []) + [item.learns]
            when: x != '' && self.progress + params.ticks >= item.segments
            entry: { item: x, state: { label: self.label } }
