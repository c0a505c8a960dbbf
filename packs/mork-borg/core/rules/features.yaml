families:
  once: [boilingBlood, college, bible, horn, stones]
  flag:
    [wizardTeeth, cowardsJab, filthyFingersmith, gobLobber, escapingFate, excretalStealth,
      dodgingDeath, masterOfFate, bookOfBoilingBlood, speakerOfTruths, invisibleCollege, bard, horn,
      mitre, listOfSins, nechrubelBible, stones, crucifix]

fields:
  'features.{flag}': { type: boolean }
  features.held: { type: set, of: feature }
  features.weapons: { type: set, of: weapon }
  'daily.{once}': { type: boolean, input: true, default: false }
  daily.truths: { type: integer, input: true, default: 0, min: 0, max: daily.truthsMax }
  daily.truthsMax: { type: integer, formula: 2 }
  teeth.charges: { type: integer, input: true, default: 0, min: 0, max: 4 }

contentTypes:
  class:
    fields:
      strength: { type: dice, required: true }
      agility: { type: dice, required: true }
      presence: { type: dice, required: true }
      toughness: { type: dice, required: true }
      hitDie: { type: dice, required: true }
      omensDie: { type: dice, required: true }
      silver: { type: dice, required: true }
      weaponDie: { type: dice, required: true }
      armorDie: { type: dice, required: true }
      scrollWeaponDie: { type: dice }
      scrollArmorDie: { type: dice }
      bestOf: { type: integer, default: 0, min: 0, max: 4 }
      startingScroll: { type: boolean, default: false }
      brews: { type: boolean, default: false }
      # Such a class has an action `get-better-part`, which getting better ends with.
      getsBetter: { type: boolean, default: false }
    effects:
      - { target: omens.die, op: set, value: item.omensDie }

  # A file saves a feature as an option of its class. Each option grants one of these, to be listed.
  feature:
    grantOnly: true
    copies: { max: 0 }
    effects:
      - { target: features.held, op: grant, value: { formula: item.id } }

situational:
  - id: teeth
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: teeth.charges > 0
  - id: sinner
    type: boolean
    default: false
    rolls: [defense]
    available: features.listOfSins
    effects:
      - { target: { rolls: [defense] }, op: add, value: 2 }

resultBands:
  exposed: [{ id: exposed, when: roll.total <= 2 }, { id: safe, when: true }]
  slayers: [{ id: allies, when: roll.total <= 4 }, { id: enemies, when: true }]
  bible:
    - { id: is-dead, when: false }
    - { id: is-broken, when: false }
    - { id: rest, when: roll.total % 2 == 0 }
    - { id: visions, when: true }
  morale:
    - { id: is-dead, when: false }
    - { id: is-broken, when: false }
    - { id: leaves, when: roll.total > params.morale }
    - { id: stays, when: true }
  decoction:
    - { id: red-poison, when: roll.total == 1 }
    - { id: ezumiels-vapor, when: roll.total == 2 }
    - { id: southern-frog-stew, when: roll.total == 3 }
    - { id: elixir-vitalis, when: roll.total == 4 }
    - { id: spider-owl-soup, when: roll.total == 5 }
    - { id: fernors-philtre, when: roll.total == 6 }
    - { id: hyphos-enervating-snuff, when: roll.total == 7 }
    - { id: black-poison, when: true }

followUps:
  - id: dodging-death
    becomes: hp.current < 0
    when: features.dodgingDeath
    action: dodge-death
  - id: escaping-fate
    on: { field: omens.current, once: true }
    when: features.escapingFate && change.by < 0
    action: escape-fate
    params: { spent: floor(-change.by) }

actions:
  # Fanged Deserter.
  - id: bite
    tags: [combat]
    params:
      dr: { type: integer, default: 10 }
    participants:
      target: { max: 1 }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: test
        kind: action
        use: test
        tags: [attack]
        params: { ability: '@abilities.strength', dr: params.dr, combat: true }
      - id: hit
        kind: action
        when: steps.test.result in ['crit', 'success']
        use: deal-damage
        params:
          damage: 1d6
          crit: steps.test.result == 'crit'
          omenLeft: steps.test.data.omenLeft
        participants: { target: participants.target }
      - { id: exposed, kind: roll, bands: exposed, parts: [{ dice: 1d6 }] }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: rattle-teeth
    tags: [feature]
    available: features.wizardTeeth
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: roll, kind: roll, parts: [{ dice: 4d6cs6 }] }
      - id: charge
        kind: changes
        changes:
          - { type: set, field: teeth.charges, value: steps.roll.total }

  # Gutterborn Scum.
  - id: cowards-jab
    tags: [combat]
    available: >-
      features.cowardsJab && self.equipped && !self.broken && !item.ranged && !item.twoHanded
    participants:
      target: { max: 1 }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: test
        kind: action
        use: test
        params: { ability: '@abilities.agility', dr: 10, combat: true }
      - id: hit
        kind: action
        when: steps.test.result in ['crit', 'success']
        use: deal-damage
        params:
          damage: item.damage + 3
          omenLeft: steps.test.data.omenLeft
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: fingersmith
    tags: [feature]
    available: features.filthyFingersmith
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: test, kind: action, use: test, params: { ability: '@abilities.agility', dr: 8 } }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: gob-lob
    tags: [feature]
    available: features.gobLobber
    participants:
      ally: {}
      enemy: {}
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: test
        kind: action
        use: test
        params: { ability: '@abilities.presence', dr: 8, combat: true }
      - id: missed
        kind: outcome
        when: steps.test.result in ['failure', 'fumble']
        result: steps.test.result
      - { id: rounds, kind: roll, parts: [{ dice: 1d4 }] }
      - id: allies
        kind: action
        each: ally
        as: participant
        use: test
        params: { ability: '@abilities.toughness', dr: 10, combat: true }
      - id: enemies
        kind: action
        each: enemy
        as: participant
        use: test
        params: { ability: '@abilities.toughness', dr: 12, combat: true }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: escape-fate
    tags: [basic]
    available: features.escapingFate && !dead
    params:
      spent: { type: integer, default: 1, min: 1 }
    results: [returned, gone]
    steps:
      - { id: roll, kind: roll, parts: [{ dice: (params.spent)d2cs1 }] }
      - id: refund
        kind: changes
        changes:
          - { type: adjust, field: omens.current, by: steps.roll.total, when: steps.roll.total > 0 }
      - { id: done, kind: outcome, result: "steps.roll.total > 0 ? 'returned' : 'gone'" }

  - id: dodge-death
    tags: [basic]
    available: features.dodgingDeath && dead
    results: [survived, dead]
    steps:
      - { id: roll, kind: roll, parts: [{ dice: 1d2 }] }
      - { id: gone, kind: outcome, when: steps.roll.total == 2, result: "'dead'" }
      - { id: hp, kind: roll, parts: [{ dice: 1d4 }] }
      - id: rise
        kind: changes
        changes:
          - { type: set, field: hp.current, value: 'min(hp.max, steps.hp.total)' }
          - { type: set, field: condition.hemorrhage, value: 0, when: condition.hemorrhage > 0 }
      - { id: done, kind: outcome, result: "'survived'" }

  # Esoteric Hermit.
  - id: find-the-way
    tags: [feature]
    available: features.masterOfFate
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: test, kind: action, use: test, params: { ability: '@abilities.presence', dr: 8 } }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: boiling-blood
    tags: [feature]
    available: features.bookOfBoilingBlood && !daily.boilingBlood
    results: [allies, enemies, prevented, is-dead, is-broken]
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: spend
        kind: changes
        changes:
          - { type: set, field: daily.boilingBlood, value: true }
      - id: foe
        kind: choice
        recommend: "'fails'"
        options: [{ id: fails }, { id: passes }]
      - { id: stopped, kind: outcome, when: steps.foe.picked == 'passes', result: "'prevented'" }
      - { id: slayers, kind: roll, parts: [{ dice: 1d2 }] }
      - { id: side, kind: roll, bands: slayers, parts: [{ dice: 1d6 }] }
      - { id: done, kind: outcome, result: steps.side.band }

  - id: speak-truth
    tags: [feature]
    available: features.speakerOfTruths && daily.truths < daily.truthsMax
    participants:
      recipient: { max: 1 }
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: spend
        kind: changes
        changes:
          - { type: adjust, field: daily.truths, by: 1 }
      - id: counsel
        kind: changes
        to: recipient
        changes:
          - { type: applyEffect, source: '@boons.clarity' }

  - id: invisible-college
    tags: [feature]
    available: features.invisibleCollege && !daily.college
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: spend
        kind: changes
        changes:
          - { type: set, field: daily.college, value: true }
      - { id: count, kind: roll, parts: [{ dice: 1d2 }] }
      - { id: kind, kind: roll, parts: [{ dice: 1d4 }] }
      - id: first
        kind: action
        use: draw-scroll
        params: { sacred: steps.kind.total <= 2, summoned: true }
      - id: second
        kind: action
        when: steps.count.total == 2
        use: draw-scroll
        params: { sacred: steps.kind.total <= 2, summoned: true }

  - id: play-harp
    tags: [feature]
    available: features.bard
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: roll, kind: roll, parts: [{ dice: 2d6 }, { dice: 1d4 }] }

  # Wretched Royalty.
  - id: blow-horn
    tags: [feature]
    available: features.horn && !daily.horn
    participants:
      recipient: { max: 1 }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: spend
        kind: changes
        changes:
          - { type: set, field: daily.horn, value: true }
      - { id: test, kind: action, use: test, params: { ability: '@abilities.presence' } }
      - id: herald
        kind: changes
        when: steps.test.result in ['crit', 'success']
        to: recipient
        changes:
          - { type: applyEffect, source: '@boons.horn' }
      - { id: done, kind: outcome, result: steps.test.result }

  # Heretical Priest.
  - id: mitre-stealth
    tags: [feature]
    available: features.mitre
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: test, kind: action, use: test, params: { ability: '@abilities.agility', dr: 8 } }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: read-sins
    tags: [feature]
    available: features.listOfSins
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: test, kind: action, use: test, params: { ability: '@abilities.presence', dr: 10 } }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: read-bible
    tags: [feature]
    available: features.nechrubelBible && !daily.bible
    results: { bands: bible }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: spend
        kind: changes
        changes:
          - { type: set, field: daily.bible, value: true }
      - { id: roll, kind: roll, bands: bible, parts: [{ dice: 1d6 }] }
      - { id: visions, kind: roll, when: steps.roll.band == 'visions', parts: [{ dice: 1d3 }] }
      - { id: done, kind: outcome, result: steps.roll.band }

  - id: cast-stones
    tags: [feature]
    available: features.stones && !daily.stones
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: test, kind: action, use: test, params: { ability: '@abilities.presence', dr: 10 } }
      - id: silence
        kind: changes
        when: steps.test.result in ['failure', 'fumble']
        changes:
          - { type: set, field: daily.stones, value: true }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: raise-crucifix
    tags: [feature]
    available: features.crucifix
    params:
      morale: { type: integer, min: 2, max: 12 }
    results: { bands: morale }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: roll, kind: roll, bands: morale, parts: [{ dice: 2d6 }, { value: abilities.presence }] }
      - { id: done, kind: outcome, result: steps.roll.band }

  # Occult Herbmaster.
  - id: brew
    tags: [decoction]
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - { id: first, kind: roll, bands: decoction, parts: [{ dice: 1d8 }] }
      - { id: second, kind: roll, bands: decoction, parts: [{ dice: 1d8 }] }
      - { id: doses, kind: roll, parts: [{ dice: 1d4 }] }
      - id: whole
        kind: branch
        cases:
          - { when: true, flags: { first: steps.doses.total } }
      - id: split
        kind: choice
        when: steps.first.total != steps.second.total
        recommend: "'first-' + string(ceil(steps.doses.total / 2))"
        options:
          - { id: first-0, flags: { first: 0 } }
          - { id: first-1, flags: { first: 1 } }
          - { id: first-2, when: steps.doses.total >= 2, flags: { first: 2 } }
          - { id: first-3, when: steps.doses.total >= 3, flags: { first: 3 } }
          - { id: first-4, when: steps.doses.total >= 4, flags: { first: 4 } }
      - id: bottleFirst
        kind: action
        when: flags.first > 0
        use: bottle
        params: { decoction: "'decoctions.' + steps.first.band", doses: flags.first }
      - id: bottleSecond
        kind: action
        when: flags.first < steps.doses.total
        use: bottle
        params:
          decoction: "'decoctions.' + steps.second.band"
          doses: steps.doses.total - flags.first

  # Doses of one kind share a bottle, and so count once toward load. Never offered by itself.
  - id: bottle
    available: false
    params:
      decoction: { type: id, of: decoction }
      doses: { type: integer, min: 1 }
    steps:
      - id: pour
        kind: changes
        changes:
          - type: adjustQuantity
            copies: { type: decoction, where: item.id == params.decoction }
            limit: 1
            by: params.doses
          - type: addItem
            when: countCopies(copy.item == params.decoction) == 0
            entry: { item: params.decoction, quantity: params.doses }
