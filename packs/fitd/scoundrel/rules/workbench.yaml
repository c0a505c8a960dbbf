tags: [workbench, gear-use]

actions:
  - id: craft
    tags: [downtime]
    params:
      label: { type: string }
      minQuality: { type: integer, default: 0, min: 0 }
      modification: { type: enum, values: [none, simple, significant, arcane], default: none }
      load: { type: integer, default: 1, min: 0, max: 3 }
      consumable: { type: boolean, default: false }
      uses: { type: integer, default: 1, min: 1 }
      conspicuous: { type: boolean, default: false }
      unreliable: { type: boolean, default: false }
      volatile: { type: boolean, default: false }
      finalStage: { type: boolean, default: true }
      tier: { type: integer, min: 0, optional: true }
      workshop: { type: boolean, default: false }
    results: [crafted, stage-done, too-poor, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: setup
        kind: branch
        cases:
          - { when: has(params.tier), flags: { tier: params.tier } }
        else: { flags: { tier: crew.tier } }
      - id: effort
        kind: action
        use: action-roll
        params: { rating: '@ratings.tinker', downtime: true }
      - id: bench
        kind: branch
        cases:
          - when: true
            flags:
              base: >-
                flags.tier - 1
                + (params.workshop || has(links.crew) && links.crew.upgrades.workshop ? 1 : 0)
              needed: >-
                max(params.minQuality, params.modification == 'none' ? 0
                : flags.tier
                + indexOf(['none', 'simple', 'significant', 'arcane'], params.modification))
      - id: improve
        kind: action
        use: buy-result
        params: { level: steps.effort.data.level, beyond: 1 }
      - id: appraise
        kind: branch
        cases:
          - { when: true, flags: { quality: 'max(0, flags.base + steps.improve.data.level)' } }
      - id: spoiled
        kind: outcome
        when: flags.quality < flags.needed
        result: "'too-poor'"
        data: { quality: flags.quality, needed: flags.needed }
      - { id: partway, kind: outcome, when: '!params.finalStage', result: "'stage-done'" }
      - id: make
        kind: changes
        changes:
          - type: addItem
            entry:
              item: '@creations.creation'
              state:
                label: params.label
                quality: flags.quality
                load: params.load
                uses: params.uses
                consumable: params.consumable
                conspicuous: params.conspicuous
                unreliable: params.unreliable
                volatile: params.volatile
      - { id: done, kind: outcome, result: "'crafted'", data: { quality: flags.quality } }

  - id: craft-design
    tags: [workbench]
    params:
      finalStage: { type: boolean, default: true }
      tier: { type: integer, min: 0, optional: true }
      workshop: { type: boolean, default: false }
    results: [crafted, stage-done, too-poor, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: build
        kind: action
        use: craft
        params:
          label: self.label
          minQuality: self.minQuality
          load: self.load
          consumable: self.consumable || self.kind == 'alchemical'
          uses: self.uses
          conspicuous: self.conspicuous
          unreliable: self.unreliable
          volatile: self.volatile
          finalStage: params.finalStage || self.stages == 1
          tier: 'has(params.tier) ? params.tier : null'
          workshop: params.workshop
        situational:
          craftingAlchemical: self.kind == 'alchemical'
          craftingArcane: self.kind == 'arcane'
          craftingSparkCraft: self.kind == 'spark-craft'
      - { id: partway, kind: outcome, when: steps.build.result == 'stage-done', result: "'stage-done'" }
      - id: done
        kind: outcome
        result: steps.build.result
        data: { quality: steps.build.data.quality }

  - id: use-creation
    tags: [gear-use]
    available: '!self.consumable || self.uses > 0'
    params:
      again: { type: boolean, default: false }
    results: [used, side-effect, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: spend
        kind: changes
        changes:
          - { type: equip, entry: self, equipped: true, when: '!self.equipped' }
          - { type: adjustState, entry: self, key: uses, by: -1, when: self.consumable }
      - id: heat
        kind: changes
        when: self.conspicuous && !params.again && has(links.crew)
        to: { link: crew }
        changes:
          - { type: adjust, field: 'fitd-crew:heat.current', by: 1 }
      - id: luck
        kind: action
        when: self.unreliable
        use: fortune-roll
        params: { dice: self.quality }
      - { id: done, kind: outcome, result: "self.volatile ? 'side-effect' : 'used'" }

  - id: perform-ritual
    tags: [workbench]
    available: '@special-abilities.ritual in abilities.special'
    params:
      stress: { type: integer, min: 0 }
      dangerous: { type: boolean, default: false }
      rating: { type: id, of: field, where: "'rating' in item.tags", optional: true }
      uncertain: { type: boolean, default: false }
      dice: { type: integer, min: 0, optional: true }
      prime: { type: boolean, default: false }
    results: [performed, primed, critical, success, partial, failure, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: price
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: params.stress, when: params.stress > 0 }
          - { type: setState, entry: self, key: primed, value: true, when: params.prime }
      - id: danger
        kind: action
        when: params.dangerous
        use: action-roll
        params: { rating: 'has(params.rating) ? params.rating.id : @ratings.attune' }
      - id: luck
        kind: action
        when: params.uncertain
        use: fortune-roll
        params: { dice: 'has(params.dice) ? params.dice : params.stress' }
      - id: improve
        kind: action
        when: params.uncertain
        use: buy-result
        params: { level: "indexOf(['failure', 'partial', 'success', 'critical'], steps.luck.result)" }
      - id: done
        kind: outcome
        result: >-
          params.uncertain ? steps.improve.result : params.prime ? 'primed' : 'performed'

  - id: unleash-ritual
    tags: [workbench]
    available: self.primed
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: release
        kind: changes
        changes:
          - { type: setState, entry: self, key: primed, value: false }
