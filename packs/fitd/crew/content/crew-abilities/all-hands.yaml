id: crew-abilities.all-hands
type: crewAbility
actions:
  - id: errand
    tags: [downtime]
    available: countCopies(copy.type == 'cohort' && copy.state.harm < 3) > 0
    params:
      activity: { type: enum, values: [heat, asset, project], default: heat }
      suited: { type: boolean, default: true }
    results: { bands: fortune }
    steps:
      - id: cohort
        kind: choice
        options: { copies: { type: cohort, where: self.harm < 3 } }
        prefer: -self.harm
      - id: work
        kind: action
        use: cohort-roll
        entry: steps.cohort.picked
        params: { type: "params.suited ? 'main' : 'none'" }
      - id: asset
        kind: outcome
        when: params.activity == 'asset'
        result: steps.work.result
        data: { quality: 'max(0, tier + steps.work.data.level - 1)' }
      - id: project
        kind: outcome
        when: params.activity == 'project'
        result: steps.work.result
        data: { segments: '[1, 2, 3, 5][steps.work.data.level]' }
      - id: cool
        kind: changes
        changes:
          - { type: adjust, field: heat.current, by: '-[1, 2, 3, 5][steps.work.data.level]' }
      - { id: done, kind: outcome, result: steps.work.result }
