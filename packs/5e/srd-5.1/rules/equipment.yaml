fields:
  equipment.tags: { type: set, of: tag }
  combat.ignoreArmorStrength: { type: boolean }

  carrying.weight:
    type: decimal
    formula: >-
      sumCopies(copy.quantity * copy.fields.weight, has(copy.fields.weight)) - carrying.stowed
  carrying.capacity:
    type: decimal
    formula: >-
      abilities.str.score * [7.5, 15.0, 15.0, 30.0, 60.0, 120.0][
      indexOf(['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'], creature.size)]
  carrying.stowed:
    type: decimal
    formula: >-
      sumCopies(copy.quantity * copy.fields.weight,
      has(copy.fields.weight) && has(copy.state.stowed) && copy.state.stowed)
  carrying.stowCapacity: { type: decimal }
  carrying.quivers: { type: integer }
  attunement.used:
    type: integer
    formula: 'sumCopies(copy.state.attuned ? 1 : 0, has(copy.state.attuned))'
  attunement.max: { type: integer, formula: 3 }

# Magic weapons and armor are templates on the mundane item. The types below apply these bonuses,
# so a homebrew template only has to set them.
templateFields:
  rarity: { type: enum, values: [common, uncommon, rare, very-rare, legendary, artifact] }
  requiresAttunement: { type: boolean, default: false }
  attackBonus: { type: integer, default: 0 }
  damageBonus: { type: integer, default: 0 }
  acBonus: { type: integer, default: 0 }
  maxCharges: { type: integer, min: 0 }

contentTypes:
  weapon:
    carried: true
    equippable: true
    fields:
      category: { type: enum, values: [simple, martial], required: true }
      range: { type: enum, values: [melee, ranged], required: true }
      damage: { type: dice, required: true }
      damageType:
        type: enum
        required: true
        values:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder]
      versatileDamage: { type: dice }
      normalRange: { type: integer, min: 0 }
      longRange: { type: integer, min: 0 }
      ammunition: { type: enum, values: [arrow, blowgun-needle, crossbow-bolt, sling-bullet] }
      weight: { type: decimal, default: 0, min: 0 }
      cost: { type: decimal, default: 0, min: 0 }
    state:
      wielding: { type: enum, values: [one-handed, two-handed], default: one-handed }
      attuned: { type: boolean, default: false }
      stowed: { type: boolean, default: false }
      quivered: { type: boolean, default: false }
    effects:
      - id: too-heavy
        target: { rolls: [attack], from: self }
        op: rollModifier
        value: { kind: disadvantage }
        when: "'property.heavy' in item.tags && creature.size in ['tiny', 'small']"
    actions:
      - use: weapon-attack
    followUps:
      - id: retaliation
        on: { field: hp.current, tags: [damage], once: true }
        when: >-
          barbarian.retaliation && self.equipped && item.range == 'melee'
          && change.taken < 0 && hp.current > 0
        action: weapon-attack

  armor:
    carried: true
    equippable: true
    fields:
      category: { type: enum, values: [light, medium, heavy, shield], required: true }
      baseAc: { type: integer, required: true }
      addDex: { type: boolean, default: false }
      maxDex: { type: integer }
      strength: { type: integer }
      stealthDisadvantage: { type: boolean, default: false }
      weight: { type: decimal, default: 0, min: 0 }
      cost: { type: decimal, default: 0, min: 0 }
    state:
      attuned: { type: boolean, default: false }
      stowed: { type: boolean, default: false }
    effects:
      - id: base-ac
        target: combat.ac
        op: set
        value: >-
          item.baseAc + (!item.addDex ? 0
          : has(item.maxDex) ? min(item.maxDex, abilities.dex.mod) : abilities.dex.mod)
        when: self.equipped && item.category != 'shield'
      - id: shield-ac
        target: combat.ac
        op: add
        value: item.baseAc
        when: self.equipped && item.category == 'shield'
        stackKey: shield
      - id: magic-ac
        target: combat.ac
        op: add
        value: item.acBonus
        when: self.equipped && item.acBonus != 0 && (self.attuned || !item.requiresAttunement)
      - id: wearing-armor
        target: equipment.tags
        op: grant
        value: { tag: armor }
        when: self.equipped && item.category != 'shield'
      - id: wearing-category
        target: equipment.tags
        op: grant
        value: { formula: item.category }
        when: self.equipped
      - id: too-weak
        target: combat.speed
        op: add
        value: -10
        when: >-
          self.equipped && has(item.strength) && abilities.str.score < item.strength
          && !combat.ignoreArmorStrength
      - id: noisy
        target: { rolls: [skill.stealth] }
        op: rollModifier
        value: { kind: disadvantage }
        when: self.equipped && item.stealthDisadvantage
      # A creature with no class is taken to be trained in whatever it wears.
      - id: untrained
        target: { rolls: [check.str, check.dex, save.str, save.dex, using.str, using.dex] }
        op: rollModifier
        value: { kind: disadvantage }
        when: >-
          self.equipped && level.total > 0 && !(item.category in proficiencies.armor)
          && 'd20-test' in roll.tags

  magicItem:
    carried: true
    equippable: true
    fields:
      rarity: { type: enum, values: [common, uncommon, rare, very-rare, legendary, artifact] }
      requiresAttunement: { type: boolean, default: false }
      heal: { type: dice }
      weight: { type: decimal, default: 0, min: 0 }
    state:
      attuned: { type: boolean, default: false }
      stowed: { type: boolean, default: false }

  gear:
    carried: true
    fields:
      category:
        type: enum
        default: adventuring-gear
        values:
          [adventuring-gear, ammunition, arcane-focus, druidic-focus, holy-symbol, equipment-pack,
           tack, trade-good]
      weight: { type: decimal, default: 0, min: 0 }
      cost: { type: decimal, default: 0, min: 0 }
    state:
      stowed: { type: boolean, default: false }
      quivered: { type: boolean, default: false }

  tool:
    carried: true
    fields:
      category:
        { type: enum, values: [artisans-tools, gaming-set, musical-instrument, other], default: other }
      weight: { type: decimal, default: 0, min: 0 }
      cost: { type: decimal, default: 0, min: 0 }
    state:
      stowed: { type: boolean, default: false }

  mount:
    carried: true
    fields:
      speed: { type: integer, min: 0 }
      capacity: { type: integer, min: 0 }
      cost: { type: decimal, default: 0, min: 0 }

  vehicle:
    carried: true
    fields:
      category: { type: enum, values: [land, water], default: land }
      speed: { type: decimal, min: 0 }
      # Not `weight`, which would count against its owner's load.
      emptyWeight: { type: integer, min: 0 }
      cost: { type: decimal, default: 0, min: 0 }

constraints:
  - id: attunement-limit
    check: attunement.used <= attunement.max
    data: { limit: attunement.max, attuned: attunement.used }
  - id: stowed-without-container
    check: carrying.stowCapacity > 0 || countCopies(has(copy.state.stowed) && copy.state.stowed) == 0
  - id: stowed-over-capacity
    check: carrying.stowCapacity == 0 || carrying.stowed <= carrying.stowCapacity
    data: { stowed: carrying.stowed, limit: carrying.stowCapacity }

actions:
  - id: drink-potion
    tags: [consumable]
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustQuantity, entry: self, by: -1 }
      - id: healing
        kind: roll
        when: has(item.heal)
        tags: [healing]
        parts:
          - dice: item.heal
      - id: mend
        kind: action
        when: has(steps.healing)
        use: heal
        params: { amount: steps.healing.total }
