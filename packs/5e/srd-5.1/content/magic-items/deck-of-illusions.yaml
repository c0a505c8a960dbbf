id: magic-items.deck-of-illusions
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 34 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: draw
    tags: [consumable]
    available: self.charges > 0
    results:
      [red-dragon, knight-and-four-guards, succubus-or-incubus, druid, cloud-giant, ettin, bugbear,
       goblin, beholder, archmage-and-apprentice, night-hag, assassin, fire-giant, ogre-mage, gnoll,
       kobold, lich, priest-and-two-acolytes, medusa, veteran, frost-giant, troll, hobgoblin,
       iron-golem, bandit-captain-and-three-bandits, erinyes, berserker, hill-giant, ogre, orc,
       yourself, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: card, kind: roll, parts: [{ dice: 1d34 }] }
      - id: done
        kind: outcome
        result: >-
          ['red-dragon', 'knight-and-four-guards', 'succubus-or-incubus', 'druid', 'cloud-giant',
          'ettin', 'bugbear', 'goblin', 'beholder', 'archmage-and-apprentice', 'night-hag',
          'assassin', 'fire-giant', 'ogre-mage', 'gnoll', 'kobold', 'lich',
          'priest-and-two-acolytes', 'medusa', 'veteran', 'frost-giant', 'troll', 'hobgoblin',
          'goblin', 'iron-golem', 'bandit-captain-and-three-bandits', 'erinyes', 'berserker',
          'hill-giant', 'ogre', 'orc', 'kobold', 'yourself', 'yourself'][steps.card.total - 1]
