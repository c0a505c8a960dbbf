# Content ends what lasts for a round by adding changes to the steps tagged here. `turn-start` and
# `turn-end` are the character's own, and `turn-change` is anyone's.
tags: [turn-start, turn-end, turn-change]

actions:
  - id: turn-boundary
    clock: turn-boundary
    tags: [upkeep]
    params:
      ended: { type: string, optional: true }
      started: { type: string, optional: true }
    steps:
      - id: whose
        kind: branch
        cases:
          - when: true
            flags:
              ended: "has(params.ended) ? params.ended : 'nobody'"
              started: "has(params.started) ? params.started : 'nobody'"
              timed: "filterList(character.applied, itemField(x.source, 'until', '') != '')"
              over: >-
                mapList(filterList(flags.timed,
                itemField(x.source, 'until') == 'caster-starts' ? x.appliedBy == flags.started
                : itemField(x.source, 'until') == 'caster-ends' ? x.appliedBy == flags.ended && x.state.fading
                : itemField(x.source, 'until') == 'target-starts' ? character.id == flags.started
                : character.id == flags.ended), x.id)
              fading: >-
                mapList(filterList(flags.timed,
                itemField(x.source, 'until') == 'caster-ends' && x.appliedBy == flags.started), x.id)
      - { id: end, kind: changes, tags: [turn-end], when: flags.ended == character.id }
      - id: spells
        kind: changes
        tags: [turn-change]
        changes:
          - type: setState
            when: size(flags.fading) > 0
            applied: { where: self.id in flags.fading }
            key: fading
            value: true
          - { type: removeEffect, when: size(flags.over) > 0, applied: { where: self.id in flags.over } }
      - { id: start, kind: changes, tags: [turn-start], when: flags.started == character.id }
