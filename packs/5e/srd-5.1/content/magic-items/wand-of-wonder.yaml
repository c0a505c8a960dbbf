id: magic-items.wand-of-wonder
type: magicItem
tags: [magic, attunement.spellcaster]
fields:
  kind: wand
  rarity: rare
  requiresAttunement: true
  maxCharges: 7
  recharge: 1d6 + 1
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: wonder
    tags: [consumable]
    available: self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results:
      [slow, faerie-fire, awe, gust-of-wind, detect-thoughts, stinking-cloud, rain, animal,
       lightning-bolt, butterflies, enlarge, darkness, grass, vanish, shrink, fireball,
       invisibility, leaves, gems, flash, blue, stone, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: table, kind: roll, parts: [{ dice: 1d100 }] }
      - id: read
        kind: branch
        cases:
          - when: true
            flags:
              effect: >-
                ['slow', 'faerie-fire', 'awe', 'gust-of-wind', 'detect-thoughts', 'stinking-cloud',
                'rain', 'animal', 'lightning-bolt', 'butterflies', 'enlarge', 'darkness', 'grass',
                'vanish', 'shrink', 'fireball', 'invisibility', 'leaves', 'gems', 'flash', 'blue',
                'stone'][countList([5, 10, 15, 20, 25, 30, 33, 36, 46, 49, 53, 58, 62, 65, 69, 79,
                84, 87, 90, 95, 97], x < steps.table.total)]
      - id: cast
        kind: action
        when: >-
          flags.effect in ['slow', 'faerie-fire', 'gust-of-wind', 'detect-thoughts',
          'stinking-cloud', 'lightning-bolt', 'darkness', 'fireball']
        use: resolve-spell
        params: { spell: "'5e-srd-5.1:spells.' + flags.effect", dc: 15 }
        participants: { target: participants.target }
      - id: hide
        kind: action
        when: flags.effect == 'invisibility'
        use: resolve-spell
        params: { spell: '@spells.invisibility', onMe: true }
      - id: awe
        kind: changes
        when: flags.effect == 'awe'
        changes:
          - { type: applyEffect, source: '@conditions.stunned' }
      - id: flash
        kind: action
        when: flags.effect == 'flash'
        use: item-power
        params: { save: "'con'", dc: 15, condition: '@conditions.blinded' }
        participants: { target: participants.target }
      - id: stone
        kind: action
        when: flags.effect == 'stone'
        use: item-power
        params: { save: "'con'", dc: 15, condition: '@conditions.restrained' }
        participants: { target: participants.target }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
      - { id: done, kind: outcome, result: flags.effect }
