id: magic-items.deck-of-many-things
type: magicItem
tags: [magic]
fields: { rarity: legendary }
effects:
  - target: { fields: { where: "'save' in item.tags" } }
    op: add
    value: -2
    stackKey: source
    scope: applied
  - { target: { rolls: [save.death] }, op: add, value: -2, stackKey: source, scope: applied }
actions:
  - id: draw
    tags: [consumable]
    params: { full: { type: boolean, default: false } }
    results:
      [euryale, flames, jester, key, knight, moon, rogue, ruin, skull, star, sun, throne, the-void,
       balance, comet, donjon, the-fates, fool, gem, idiot, talons, vizier, dead, unconscious,
       incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: card, kind: roll, parts: [{ dice: 'params.full ? 1d22 : 1d13' }] }
      - { id: euryale, kind: action, when: steps.card.total == 1, use: apply-item }
      - id: sun
        kind: changes
        when: steps.card.total == 11
        changes:
          - { type: adjust, field: xp.current, by: 50000 }
      - { id: idiot, kind: roll, when: steps.card.total == 20, parts: [{ dice: 1d4 + 1 }] }
      - id: dull
        kind: changes
        when: has(steps.idiot)
        changes:
          - { type: adjust, field: abilities.int.base, by: -steps.idiot.total }
      - id: done
        kind: outcome
        result: >-
          ['euryale', 'flames', 'jester', 'key', 'knight', 'moon', 'rogue', 'ruin', 'skull', 'star',
          'sun', 'throne', 'the-void', 'balance', 'comet', 'donjon', 'the-fates', 'fool', 'gem',
          'idiot', 'talons', 'vizier'][steps.card.total - 1]
