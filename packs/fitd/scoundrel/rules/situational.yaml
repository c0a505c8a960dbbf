situational:
  - id: position
    type: enum
    values: [controlled, risky, desperate]
    default: risky
    rolls: [action-roll]
  - id: effect
    type: enum
    values: [limited, standard, great]
    default: standard
    rolls: [action-roll]
  # One choice, because a push and a bargain can't both add a die.
  - id: bonusDie
    type: enum
    values: [none, push, devils-bargain]
    default: none
    rolls: [action-roll]
    effects:
      - { target: { rolls: [action-roll] }, op: rollModifier, value: { kind: poolDice, count: 1 } }
  - id: assist
    type: boolean
    default: false
    rolls: [action-roll]
    effects:
      - { target: { rolls: [action-roll] }, op: rollModifier, value: { kind: poolDice, count: 1 } }
  - id: pushEffect
    type: boolean
    default: false
    rolls: [action-roll]
    effects:
      - { target: { rolls: [action-roll], tally: effect }, op: add, value: 1 }
  - id: pushAbility
    type: boolean
    default: false
    rolls: [action-roll]
    available: harm.needHelp || abilities.pushable
  - id: friendHelps
    type: boolean
    default: false
    rolls: [action-roll.downtime, asset-roll, recovery-roll, vice-roll]
    effects:
      - target: { rolls: [action-roll.downtime, asset-roll, recovery-roll, vice-roll] }
        op: rollModifier
        value: { kind: poolDice, count: 1 }

  # The bonuses for these sit on the abilities, so that a roll names the ability as their source.
  - id: protectingTeammate
    type: boolean
    default: false
    rolls: [resistance-roll]
    available: '@special-abilities.bodyguard in abilities.special'
  - id: threatInfo
    type: boolean
    default: false
    rolls: [action-roll, fortune-roll]
    available: '@special-abilities.bodyguard in abilities.special'
  - id: frightenedTarget
    type: boolean
    default: false
    rolls: [action-roll]
    available: '@special-abilities.savage in abilities.special'
  - id: supernaturalInfo
    type: boolean
    default: false
    rolls: [action-roll, fortune-roll]
    available: '@special-abilities.arcane-mind in abilities.special'
  - id: avoidingDetection
    type: boolean
    default: false
    rolls: [action-roll]
    available: '@special-abilities.scout in abilities.special'
  - id: locatingTarget
    type: boolean
    default: false
    rolls: [action-roll, fortune-roll]
    available: '@special-abilities.scout in abilities.special'
  - id: ambushing
    type: boolean
    default: false
    rolls: [action-roll]
    available: '@special-abilities.ambush in abilities.special'
  - id: daredevilTrade
    type: boolean
    default: false
    rolls: [action-roll]
    available: '@special-abilities.daredevil in abilities.special'
  - id: intimateTarget
    type: boolean
    default: false
    rolls: [action-roll]
    available: '@special-abilities.trust-in-me in abilities.special'
  - id: scoreTarget
    type: boolean
    default: false
    rolls: [action-roll]
    available: '@special-abilities.weaving-the-web in abilities.special'
  - id: engagementRoll
    type: boolean
    default: false
    rolls: [fortune-roll]
    available: '@special-abilities.weaving-the-web in abilities.special'
  - id: craftingAlchemical
    type: boolean
    default: false
    rolls: [action-roll.downtime]
    available: '@special-abilities.alchemist in abilities.special'
  - id: craftingArcane
    type: boolean
    default: false
    rolls: [action-roll.downtime]
    available: '@special-abilities.strange-methods in abilities.special'
  - id: craftingSparkCraft
    type: boolean
    default: false
    rolls: [action-roll.downtime]
    available: '@special-abilities.artificer in abilities.special'
  - id: reducingHeat
    type: boolean
    default: false
    rolls: [action-roll.downtime]
    available: '@special-abilities.connected in abilities.special'
