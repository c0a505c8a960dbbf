tags: [attack, defense, damage.weapon, damage.taken, damage.direct]

situational:
  - id: omenDamage
    type: boolean
    default: false
    rolls: [damage.weapon]
    available: omens.current > 0
  - id: graceDamage
    type: boolean
    default: false
    rolls: [damage.weapon]
    effects:
      - { target: { rolls: [damage.weapon] }, op: add, value: 1d6, when: '!tests.graced' }
  - id: invisible
    type: boolean
    default: false
    rolls: [attack, defense]
    effects:
      - { target: { rolls: [attack, defense] }, op: add, value: 6, stackKey: unseen }

effects:
  - id: double-damage
    target: { rolls: [damage.weapon, damage.taken] }
    op: rollModifier
    value: { kind: multiply, factor: 2 }
    when: has(flags.doubled) && flags.doubled

actions:
  - id: attack
    tags: [combat]
    available: self.equipped && !self.broken
    params:
      dr: { type: integer, default: 12 }
    participants:
      target: { max: 1 }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      # With nothing to shoot, the shot is taken from an empty stack, which is refused.
      - id: shoot
        kind: changes
        when: has(item.ammo)
        changes:
          - type: adjustQuantity
            copies: { type: ammo, where: item.kind == action.item.ammo && self.quantity > 0 }
            limit: 1
            by: -1
          - type: addItem
            when: >-
              sumCopies(copy.quantity, copy.type == 'ammo' && copy.fields.kind == item.ammo) == 0
            entry: { id: missing-ammunition, item: "'ammo.' + item.ammo", quantity: 0 }
          - type: adjustQuantity
            when: >-
              sumCopies(copy.quantity, copy.type == 'ammo' && copy.fields.kind == item.ammo) == 0
            entry: missing-ammunition
            by: -1
      - id: test
        kind: action
        use: test
        tags: [attack]
        params:
          ability: 'item.ranged ? @abilities.presence : @abilities.strength'
          dr: params.dr + item.attackDrModifier
          combat: true
      - id: hit
        kind: action
        when: steps.test.result in ['crit', 'success']
        use: deal-damage
        params:
          damage: item.damage
          crit: steps.test.result == 'crit'
          omenLeft: steps.test.data.omenLeft
        participants: { target: participants.target }
      - id: sepsis
        kind: roll
        when: item.sepsis && has(steps.hit)
        bands: sepsis
        parts: [{ dice: 1d6 }]
      - id: skull
        kind: roll
        when: item.skullSmash && has(steps.hit)
        bands: skull
        parts: [{ dice: 1d6 }]
      - { id: curse, kind: roll, when: item.cursed, bands: curse, parts: [{ dice: 1d6 }] }
      - id: mishap
        kind: changes
        changes:
          - type: setState
            when: steps.test.result == 'fumble'
            entry: self
            key: broken
            value: true
          - { type: removeItem, entry: self, when: has(steps.curse) && steps.curse.total == 1 }
      - id: squire
        kind: changes
        when: has(steps.curse) && steps.curse.total == 1 && has(links.hamfund)
        to: { link: hamfund }
        changes:
          - { type: set, field: 'mork-borg-core:hp.current', value: -1 }
      - id: build
        kind: choice
        when: has(steps.skull) && steps.skull.band == 'struck' && size(participants.target) > 0
        recommend: "'small'"
        options: [{ id: small }, { id: large }]
      - id: slain
        kind: changes
        each: target
        when: >-
          item.poison && has(steps.hit) && steps.hit.data.lowest
          || has(steps.build) && steps.build.picked == 'small'
        to: target
        changes:
          - { type: set, field: hp.current, value: -1 }
      - id: poisoned
        kind: outcome
        when: item.poison && has(steps.hit) && steps.hit.data.lowest
        result: steps.test.result
        data: { poison: "'fatal'" }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: unarmed-attack
    tags: [combat]
    available: '!sheet.companion'
    params:
      dr: { type: integer, default: 12 }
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
          damage: 1d2
          crit: steps.test.result == 'crit'
          omenLeft: steps.test.data.omenLeft
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.test.result }

  # The end of every attack that hits. Never offered by itself.
  - id: deal-damage
    available: false
    params:
      damage: { type: dice }
      crit: { type: boolean, default: false }
      omenLeft: { type: boolean }
    participants:
      target: { max: 1 }
    results: [dealt]
    steps:
      - id: setup
        kind: branch
        cases:
          - when: true
            flags:
              doubled: params.crit
              omen: situational.omenDamage && !situational.teeth && params.omenLeft
      - id: spend
        kind: changes
        changes:
          - { type: adjust, field: omens.current, by: -1, when: flags.omen }
          - { type: adjust, field: teeth.charges, by: -1, when: situational.teeth }
      - id: damage
        kind: roll
        tags: [damage.weapon]
        parts:
          - dice: 'flags.omen || situational.teeth ? maxOf(params.damage) : params.damage'
      - id: wound
        kind: changes
        to: target
        changes:
          - { type: adjust, field: hp.current, by: -steps.damage.total, tags: [damage] }
          - type: adjustState
            when: params.crit && size(participants.target) > 0
            copies: { type: armor, where: self.equipped && self.damage < item.tier }
            limit: 1
            key: damage
            by: 1
      - id: done
        kind: outcome
        result: "'dealt'"
        data:
          lowest: '!flags.omen && !situational.teeth && indexOf(steps.damage.faces, 1) == 0'

  - id: defend
    tags: [combat]
    params:
      damage: { type: dice }
      dr: { type: integer, default: 12 }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: test
        kind: action
        use: test
        params: { ability: '@abilities.agility', dr: params.dr, defense: true, combat: true }
      - id: opening
        kind: outcome
        when: steps.test.result == 'crit'
        result: "'crit'"
        data: { youGain: "'a free attack'" }
      - { id: safe, kind: outcome, when: steps.test.result == 'success', result: "'success'" }
      - id: setup
        kind: branch
        cases:
          - { when: true, flags: { doubled: steps.test.result == 'fumble' } }
      - { id: damage, kind: roll, tags: [damage.taken], parts: [{ dice: params.damage }] }
      # Rolled here, so that the player sees what gets through before spending anything on it.
      - id: armor
        kind: roll
        when: armor.tier + armor.shield > 0
        tags: [armor]
        parts: [{ dice: armor.absorbs }]
      - id: through
        kind: branch
        cases:
          - { when: has(steps.armor), flags: { taken: steps.damage.total - steps.armor.total } }
        else: { flags: { taken: steps.damage.total } }
      - id: ward
        kind: choice
        when: flags.taken > 0 && (steps.test.data.omenLeft || armor.shield > 0)
        recommend: "'take'"
        options:
          - { id: take }
          - id: reduce
            when: steps.test.data.omenLeft
            changes:
              - { type: adjust, field: omens.current, by: -1 }
          - id: shield
            when: armor.shield > 0
            flags: { taken: 0 }
            changes:
              - type: setState
                copies: { type: shield, where: self.equipped && !self.broken }
                limit: 1
                key: broken
                value: true
      - id: omen
        kind: roll
        when: has(steps.ward) && steps.ward.picked == 'reduce'
        parts: [{ dice: 1d6 }]
      - id: lessened
        kind: branch
        cases:
          - { when: has(steps.omen), flags: { taken: flags.taken - steps.omen.total } }
      - id: wound
        kind: changes
        changes:
          - type: adjust
            when: flags.taken > 0
            field: hp.current
            by: -flags.taken
            tags: [damage.direct]
          - type: adjustState
            when: flags.doubled && armor.tier > 0
            copies: { type: armor, where: self.equipped && self.damage < item.tier }
            limit: 1
            key: damage
            by: 1
      - { id: done, kind: outcome, result: steps.test.result }

resultBands:
  sepsis: [{ id: struck, when: roll.total == 1 }, { id: spared, when: true }]
  skull: [{ id: struck, when: roll.total == 1 }, { id: spared, when: true }]
  curse: [{ id: struck, when: roll.total == 1 }, { id: spared, when: true }]
