id: magic-items.necklace-of-prayer-beads
type: magicItem
tags: [magic, attunement.cleric, attunement.druid, attunement.paladin]
fields: { rarity: rare, requiresAttunement: true }
actions:
  - id: cast
    tags: [consumable]
    available: self.equipped && self.attuned && size(self.usedToday) < 6
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: bead
        kind: choice
        options:
          - id: bless
            when: "!('blessing' in self.usedToday)"
            flags: { spell: '@spells.bless', bead: "'blessing'" }
          - id: cure-wounds
            when: "!('curing' in self.usedToday)"
            flags: { spell: '@spells.cure-wounds', bead: "'curing'", slot: 2 }
          - id: lesser-restoration
            when: "!('curing' in self.usedToday)"
            flags: { spell: '@spells.lesser-restoration', bead: "'curing'" }
          - id: greater-restoration
            when: "!('favor' in self.usedToday)"
            flags: { spell: '@spells.greater-restoration', bead: "'favor'" }
          - id: branding-smite
            when: "!('smiting' in self.usedToday)"
            flags: { spell: '@spells.branding-smite', bead: "'smiting'" }
          - id: planar-ally
            when: "!('summons' in self.usedToday)"
            flags: { spell: '@spells.planar-ally', bead: "'summons'" }
          - id: wind-walk
            when: "!('wind-walking' in self.usedToday)"
            flags: { spell: '@spells.wind-walk', bead: "'wind-walking'" }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, daily: flags.bead, slot: 'has(flags.slot) ? flags.slot : 0' }
        participants: { target: participants.target }
