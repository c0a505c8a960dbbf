actions:
  - id: assist
    tags: [score]
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: strain
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: 1 }

  # Teammates are either members, whose sheets roll, or counted by hand in the parameters.
  - id: group-action
    tags: [score]
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
      othersBest: { type: enum, values: [failure, partial, success, critical], optional: true }
      othersFailed: { type: integer, default: 0, min: 0 }
    participants:
      member: {}
    results: { bands: action }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - { id: lead, kind: action, use: action-roll, params: { rating: params.rating.id } }
      - id: follow
        kind: action
        each: member
        as: participant
        use: join-group-action
        params:
          rating: params.rating.id
          position: situational.position
      - id: gather
        kind: branch
        cases:
          - when: true
            flags:
              results: >-
                [steps.lead.result] + (has(steps.follow) ? mapList(steps.follow, x.result) : [])
              others: "has(params.othersBest) ? params.othersBest : 'none'"
      - id: count
        kind: branch
        cases:
          - when: true
            flags:
              failures: >-
                count(flags.results, 'failure')
                + max(params.othersFailed, flags.others == 'failure' ? 1 : 0)
              best: >-
                has(links.crew) && links.crew.members.synchronized
                && count(flags.results + [flags.others], 'success') >= 2 ? 3
                : maxList(flags.results + [flags.others],
                indexOf(['failure', 'partial', 'success', 'critical'], x))
      - id: cover
        kind: changes
        when: flags.failures > 0
        changes:
          - type: adjust
            field: stress.current
            by: "params.rating.id == 'fitd-scoundrel:ratings.' + expertise.action ? 1 : flags.failures"
      - id: done
        kind: outcome
        result: "['failure', 'partial', 'success', 'critical'][flags.best]"

  # A handoff can't carry situational choices, and a desperate position earns every member xp.
  - id: join-group-action
    tags: [basic]
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
      position: { type: enum, values: [controlled, risky, desperate], default: risky }
    results: { bands: action }
    steps:
      - id: effort
        kind: action
        use: action-roll
        params: { rating: params.rating.id }
        situational: { position: params.position }
      - { id: done, kind: outcome, result: steps.effort.result }
