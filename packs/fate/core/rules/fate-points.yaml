fields:
  refresh.base: { type: integer, input: true, min: 1, default: 3 }
  refresh: { type: integer, formula: refresh.base - stunts.extra - extras.refresh }
  fatePoints.current: { type: integer, input: true, min: 0, default: 3 }
  fatePoints.pending: { type: integer, input: true, min: 0, default: 0 }
  advantages.free:
    type: integer
    formula: "sumCopies(copy.state.invokes, copy.type == 'advantage')"

constraints:
  - { id: refresh-minimum, check: "npc.kind != 'player' || refresh >= 1" }
  - { id: starting-refresh, check: "!character.creating || npc.kind != 'player' || refresh.base == 3" }

contentTypes:
  advantage:
    state:
      label: { type: string, default: '' }
      invokes: { type: integer, min: 0, default: 1 }
      kind: { type: enum, values: [situation, boost, consequence], default: situation }
    actions:
      - id: invoke
        tags: [aspect]
        available: self.invokes > 0
        steps:
          - id: spend
            kind: changes
            changes:
              - { type: adjustState, when: self.invokes > 1, entry: self, key: invokes, by: -1 }
              - { type: removeItem, when: self.invokes == 1, entry: self }
      - id: pass
        tags: [aspect]
        available: self.invokes > 0
        participants:
          recipient: { max: 1 }
        steps:
          - id: spend
            kind: changes
            changes:
              - { type: adjustState, when: self.invokes > 1, entry: self, key: invokes, by: -1 }
              - { type: removeItem, when: self.invokes == 1, entry: self }
          - id: give
            kind: changes
            each: recipient
            to: recipient
            changes:
              - type: addItem
                entry: { item: item.id, state: { label: self.label, kind: self.kind } }

actions:
  - id: accept-compel
    tags: [fate-point]
    steps:
      - id: gain
        kind: changes
        changes:
          - { type: adjust, field: fatePoints.current, by: 1 }

  - id: aspect-invoked
    tags: [fate-point]
    steps:
      - id: owed
        kind: changes
        changes:
          - { type: adjust, field: fatePoints.pending, by: 1 }

  - id: spend-fate-point
    tags: [fate-point]
    available: fatePoints.current > 0
    results: [refuse-compel, story-detail, invoke]
    params:
      reason: { type: enum, values: [refuse-compel, story-detail, invoke], optional: true }
    steps:
      - id: pay
        kind: changes
        changes:
          - { type: adjust, field: fatePoints.current, by: -1 }
      - { id: end, kind: outcome, when: has(params.reason), result: params.reason }

  - id: gain-invocations
    tags: [aspect]
    params:
      label: { type: string }
      invokes: { type: integer, min: 1, default: 1 }
      kind: { type: enum, values: [situation, boost, consequence], default: situation }
    steps:
      - id: note
        kind: changes
        changes:
          - type: addItem
            entry:
              item: '@advantages.advantage'
              state: { label: params.label, invokes: params.invokes, kind: params.kind }

  - id: gain-boost
    available: false
    steps:
      - id: note
        kind: changes
        changes:
          - type: addItem
            entry:
              item: '@advantages.advantage'
              state: { label: "'Boost'", kind: "'boost'" }
