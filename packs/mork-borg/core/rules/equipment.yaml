tags: [armor]

fields:
  silver.current: { type: integer, input: true, default: 0, min: 0 }

  load.extra: { type: integer, input: true, default: 0, min: 0 }
  load.capacity: { type: integer, formula: abilities.strength + 8 }
  load.items:
    type: integer
    formula: >-
      load.extra + countCopies(copy.quantity > 0
      && (copy.type in ['weapon', 'armor', 'shield', 'ammo', 'scroll', 'decoction']
      || copy.type == 'equipment' && copy.fields.burden))
  load.encumbered: { type: boolean, formula: load.items > load.capacity }

  # Damaged armor stops less, but hinders as much as it ever did.
  armor.tier:
    type: integer
    formula: maxCopies(copy.fields.tier - copy.state.damage, copy.type == 'armor' && copy.equipped)
    min: 0
    tags: [armor]
  armor.baseTier:
    type: integer
    formula: maxCopies(copy.fields.tier, copy.type == 'armor' && copy.equipped)
  armor.shield:
    type: integer
    formula: countCopies(copy.type == 'shield' && copy.equipped && !copy.state.broken)
    max: 1
    tags: [armor]
  armor.absorbs:
    type: dice
    formula: >-
      (armor.tier == 3 ? 1d6 : armor.tier == 2 ? 1d4 : armor.tier == 1 ? 1d2 : 0) + armor.shield

contentTypes:
  weapon:
    carried: true
    equippable: true
    fields:
      damage: { type: dice, required: true }
      price: { type: integer, min: 0 }
      ammo: { type: enum, values: [arrows, bolts], open: true }
      attackDrModifier: { type: integer, default: 0 }
      defenseDrModifier: { type: integer, default: 0 }
      ranged: { type: boolean, default: false }
      twoHanded: { type: boolean, default: false }
      blocksPowers: { type: boolean, default: false }
      cursed: { type: boolean, default: false }
      poison: { type: boolean, default: false }
      sepsis: { type: boolean, default: false }
      skullSmash: { type: boolean, default: false }
      fromFeature: { type: boolean, default: false }
    state:
      broken: { type: boolean, default: false }
    effects:
      - target: tests.defenseDr
        op: add
        value: item.defenseDrModifier
        when: self.equipped && !self.broken && item.defenseDrModifier != 0
      - { target: powers.blocked, op: add, value: 1, when: self.equipped && item.blocksPowers }
    actions:
      - use: attack
      - use: cowards-jab

  armor:
    carried: true
    equippable: true
    fields:
      tier: { type: integer, required: true, min: 1, max: 3 }
      price: { type: integer, min: 0 }
    state:
      damage: { type: integer, default: 0, min: 0, max: 3 }

  shield:
    carried: true
    equippable: true
    fields:
      price: { type: integer, min: 0 }
    state:
      broken: { type: boolean, default: false }

  ammo:
    carried: true
    fields:
      kind: { type: enum, values: [arrows, bolts], open: true, required: true }

  # An item whose ID in the official pack isn't certain is grant-only: a file may have it, but Sheaf never adds it.
  equipment:
    carried: true
    fields:
      burden: { type: boolean, default: true }

situational:
  - id: shieldSacrifice
    type: boolean
    default: false
    incoming: { fields: [hp.current], tags: [damage] }
    scope: batch
    available: armor.shield > 0
    effects:
      - target: { incoming: { fields: [hp.current], tags: [damage] } }
        op: multiply
        value: 0
        when: "!('damage.direct' in incoming.tags)"
    changes:
      - type: setState
        when: countList(batch.adjustments, x.requested < 0 && !('damage.direct' in x.tags)) > 0
        copies: { type: shield, where: self.equipped && !self.broken }
        limit: 1
        key: broken
        value: true

effects:
  - id: armor
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: add
    value: armor.absorbs
    when: armor.tier + armor.shield > 0 && !('damage.direct' in incoming.tags)
  - id: armor-never-heals
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: atMost
    value: 0
    when: armor.tier + armor.shield > 0 && !('damage.direct' in incoming.tags)
