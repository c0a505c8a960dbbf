fields:
  armor.points:
    type: integer
    formula: >-
      sumCopies(copy.fields.ap, copy.type == 'armor' && copy.equipped && !copy.state.destroyed)
  armor.reduction:
    type: integer
    formula: "sumCopies(copy.fields.dr, copy.type == 'armor' && copy.equipped)"

contentTypes:
  weapon:
    carried: true
    equippable: true
    fields:
      damage: { type: dice }
      woundDamage: { type: integer, min: 1 }
      magazine: { type: integer, min: 1 }
      range: { type: enum, values: [adjacent, close, long, extreme] }
      woundType: { type: enum, values: [blunt, bleeding, gunshot, fire, gore], open: true }
      antiArmor: { type: boolean, default: false }
    state:
      shots:
        type: integer
        min: 0
        max: 'has(item.magazine) ? item.magazine : 0'
        default: 'has(item.magazine) ? item.magazine : 0'
    actions:
      - id: attack
        tags: [attack]
        available: self.equipped && !has(item.magazine)
        results: { bands: check }
        params:
          skill: { type: id, of: skill, where: item.id in skills.known, optional: true }
        participants:
          target: { max: 1 }
        steps:
          - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
          - id: strike
            kind: action
            use: strike
            params: { skill: 'has(params.skill) ? params.skill : null' }
            participants: { target: participants.target }
          - id: dealt
            kind: outcome
            when: has(steps.strike.data.damage)
            result: steps.strike.result
            data: { rollUnder: steps.strike.data.rollUnder, damage: steps.strike.data.damage }
          - id: end
            kind: outcome
            result: steps.strike.result
            data: { rollUnder: steps.strike.data.rollUnder }
      - id: shoot
        tags: [attack]
        available: self.equipped && has(item.magazine) && self.shots > 0
        results: { bands: check }
        params:
          skill: { type: id, of: skill, where: item.id in skills.known, optional: true }
        participants:
          target: { max: 1 }
        steps:
          - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
          - id: spend
            kind: changes
            changes:
              - { type: adjustState, entry: self, key: shots, by: -1 }
          - id: strike
            kind: action
            use: strike
            params: { skill: 'has(params.skill) ? params.skill : null' }
            participants: { target: participants.target }
          - id: dealt
            kind: outcome
            when: has(steps.strike.data.damage)
            result: steps.strike.result
            data: { rollUnder: steps.strike.data.rollUnder, damage: steps.strike.data.damage }
          - id: end
            kind: outcome
            result: steps.strike.result
            data: { rollUnder: steps.strike.data.rollUnder }
      - id: reload
        tags: [attack]
        available: self.equipped && has(item.magazine) && self.shots < item.magazine
        results: { bands: refusal }
        steps:
          - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
          - id: fill
            kind: changes
            changes:
              - { type: setState, entry: self, key: shots, value: item.magazine }

  # Damage reduction comes off first and outlasts the armor. What is left is stopped if it is under
  # the armor points, and otherwise destroys the armor on its way through.
  armor:
    carried: true
    equippable: true
    fields:
      ap: { type: integer, min: 0, required: true }
      dr: { type: integer, min: 0, default: 0 }
      bulky: { type: boolean, default: false }
    state:
      destroyed: { type: boolean, default: false }
    effects:
      - id: reduce
        target: { incoming: { fields: [health.current], tags: [damage] } }
        op: add
        value: item.dr
        when: self.equipped && item.dr > 0
      - id: stop
        target: { incoming: { fields: [health.current], tags: [damage] } }
        op: multiply
        value: 0
        when: >-
          self.equipped && !self.destroyed && !('damage.anti-armor' in incoming.tags)
            && -incoming.amount - armor.reduction < item.ap
      - id: give-way
        target: { incoming: { fields: [health.current], tags: [damage] } }
        op: add
        value: "'damage.anti-armor' in incoming.tags ? 0 : item.ap"
        when: >-
          self.equipped && !self.destroyed && item.ap > 0 && ('damage.anti-armor' in incoming.tags
            || -incoming.amount - armor.reduction >= item.ap)
        then:
          - { type: setState, entry: self, key: destroyed, value: true }
      - id: floor
        target: { incoming: { fields: [health.current], tags: [damage] } }
        op: atMost
        value: 0
        when: self.equipped
      - id: bulky
        target: { rolls: [check.speed] }
        op: rollModifier
        value: { kind: disadvantage }
        when: self.equipped && item.bulky

actions:
  # Run by a weapon's own action, so `item` is the weapon.
  - id: strike
    available: false
    results: { bands: check }
    params:
      skill: { type: id, of: skill, optional: true }
    participants:
      target: { max: 1 }
    steps:
      - id: check
        kind: action
        use: roll-under
        params: { target: '@stats.combat', skill: 'has(params.skill) ? params.skill : null' }
      - id: hit
        kind: branch
        cases:
          - when: "steps.check.result in ['success', 'critical-success']"
            steps:
              - id: damage
                kind: roll
                when: has(item.damage)
                tags: [damage]
                parts: [{ dice: item.damage }]
              - id: deal
                kind: changes
                to: target
                changes:
                  - type: adjust
                    when: has(steps.damage)
                    field: health.current
                    by: -max(0, steps.damage.total)
                    tags: [damage, { formula: "item.antiArmor ? ['damage.anti-armor'] : []" }]
                  - type: adjust
                    when: has(item.woundDamage)
                    field: wounds.current
                    by: item.woundDamage
                    tags: [damage]
      - id: dealt
        kind: outcome
        when: has(steps.damage)
        result: steps.check.result
        data: { rollUnder: steps.check.data.rollUnder, damage: 'max(0, steps.damage.total)' }
      - id: end
        kind: outcome
        result: steps.check.result
        data: { rollUnder: steps.check.data.rollUnder }
