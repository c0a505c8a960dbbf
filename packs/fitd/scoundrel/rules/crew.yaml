families:
  training: [insight, prowess, resolve, personal]
  perk: [resistance, supernatural, asset, recovery, gatherInfo, eliteInfo, passing]

links:
  crew:
    pack: fitd-crew
    fields:
      tier: { type: integer, default: 0 }
      upgrades.mastery: { type: boolean, default: false }
      upgrades.workshop: { type: boolean, default: false }
      upgrades.rigging: { type: integer, default: 0 }
      'upgrades.training.{training}': { type: integer, default: 0 }
      'upgrades.quality.{kind}': { type: integer, default: 0 }
      rigging.kinds: { type: set, of: string, default: [] }
      members.stress.bonus: { type: integer, default: 0 }
      members.trauma.bonus: { type: integer, default: 0 }
      members.prison.load: { type: integer, default: 0 }
      members.downtime: { type: integer, default: 2 }
      members.dotCount: { type: integer, default: 0 }
      members.dotRatings: { type: set, of: string, default: [] }
      members.siteRatings: { type: set, of: string, default: [] }
      members.synchronized: { type: boolean, default: false }
      'members.{perk}.dice': { type: integer, default: 0 }

fields:
  crew.mastery: { type: boolean, input: true, default: false }
  crew.dots: { type: set, of: field }
  # Copied into fields so that other formulas needn't test for a link, and can read them by key.
  crew.tier: { type: integer, formula: 'has(links.crew) ? links.crew.tier : 0' }
  'crew.quality.{kind}':
    { type: integer, formula: 'has(links.crew) ? links.crew.upgrades.quality.{kind} : 0' }
  'crew.training.{training}':
    { type: integer, formula: 'has(links.crew) ? links.crew.upgrades.training.{training} : 0' }

choices:
  - id: crew-dots
    when: has(links.crew) && !character.creating
    required: false
    pick: { min: 0, max: 'has(links.crew) ? links.crew.members.dotCount : 0' }
    from:
      values: { formula: 'has(links.crew) ? links.crew.members.dotRatings : []' }
    effects:
      - { target: { fields: { where: item.id == pick.value } }, op: add, value: 1 }
      - { target: crew.dots, op: grant, value: { formula: pick.value } }

constraints:
  # With Mastery the player's own advances may take such a rating to 4.
  - id: crew-dot-limit
    check: "ratings.max > 3 || maxFields(f.id in crew.dots ? f.value : 0, 'rating' in f.tags) <= 3"
    data: { limit: 3 }

effects:
  - id: crew-resistance
    target: { rolls: [resistance-roll] }
    op: rollModifier
    value: { kind: poolDice, count: links.crew.members.resistance.dice }
    when: has(links.crew) && links.crew.members.resistance.dice > 0
  - id: crew-asset
    target: { rolls: [asset-roll] }
    op: rollModifier
    value: { kind: poolDice, count: links.crew.members.asset.dice }
    when: has(links.crew) && links.crew.members.asset.dice > 0
  - id: crew-recovery
    target: { rolls: [recovery-roll] }
    op: rollModifier
    value: { kind: poolDice, count: links.crew.members.recovery.dice }
    when: has(links.crew) && links.crew.members.recovery.dice > 0

situational:
  - id: huntingGrounds
    type: boolean
    default: false
    rolls: [action-roll, fortune-roll]
    available: has(links.crew)
    effects:
      - target: { rolls: [action-roll, fortune-roll] }
        op: rollModifier
        value: { kind: poolDice, count: 1 }
  - id: gatheringInfo
    type: boolean
    default: false
    rolls: [action-roll, fortune-roll]
    available: has(links.crew) && links.crew.members.gatherInfo.dice > 0
    effects:
      - target: { rolls: [action-roll, fortune-roll] }
        op: rollModifier
        value: { kind: poolDice, count: links.crew.members.gatherInfo.dice }
  - id: eliteInfo
    type: boolean
    default: false
    rolls: [action-roll, fortune-roll]
    available: has(links.crew) && links.crew.members.eliteInfo.dice > 0
    effects:
      - target: { rolls: [action-roll, fortune-roll] }
        op: rollModifier
        value: { kind: poolDice, count: links.crew.members.eliteInfo.dice }
  - id: supernatural
    type: boolean
    default: false
    rolls: [resistance-roll, recovery-roll]
    available: has(links.crew) && links.crew.members.supernatural.dice > 0
    effects:
      - target: { rolls: [resistance-roll, recovery-roll] }
        op: rollModifier
        value: { kind: poolDice, count: links.crew.members.supernatural.dice }
  - id: passingAsCitizens
    type: boolean
    default: false
    rolls: [action-roll]
    available: has(links.crew) && links.crew.members.passing.dice > 0
    effects:
      - target: { rolls: [action-roll] }
        op: rollModifier
        value: { kind: poolDice, count: links.crew.members.passing.dice }
  - id: atClaimSite
    type: boolean
    default: false
    rolls: [action-roll]
    available: has(links.crew) && size(links.crew.members.siteRatings) > 0
    effects:
      - target: { rolls: [action-roll] }
        op: rollModifier
        value: { kind: poolDice, count: 1 }
        when: has(params.rating) && params.rating.id in links.crew.members.siteRatings
