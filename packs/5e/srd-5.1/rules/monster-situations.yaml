# A trait offers one of these by granting its ID, and carries the effect itself, so that a roll
# names the trait as the source.
fields:
  monster.situations: { type: set, of: string }

situational:
  - id: allyNearTarget
    type: boolean
    default: false
    rolls: [attack]
    available: "'allyNearTarget' in monster.situations"
  - id: woundedTarget
    type: boolean
    default: false
    rolls: [attack.melee]
    available: "'woundedTarget' in monster.situations"
  - id: surprisedTarget
    type: boolean
    default: false
    rolls: [attack]
    available: "'surprisedTarget' in monster.situations"
  - id: slowerTarget
    type: boolean
    default: false
    rolls: [attack]
    available: "'slowerTarget' in monster.situations"
  - id: heldTarget
    type: boolean
    default: false
    rolls: [attack]
    available: "'heldTarget' in monster.situations"
  - id: charging
    type: boolean
    default: false
    rolls: [attack.melee]
    available: "'charging' in monster.situations"
  - id: reckless
    type: boolean
    default: false
    rolls: [attack.melee]
    available: "'reckless' in monster.situations"
  - id: extraDamage
    type: boolean
    default: false
    rolls: [attack]
    available: "'extraDamage' in monster.situations"
  - id: inSunlight
    type: boolean
    default: false
    rolls: [d20-test]
    available: "'inSunlight' in monster.situations"
  - id: inBrightLight
    type: boolean
    default: false
    rolls: [attack, skill.perception]
    available: "'inBrightLight' in monster.situations"
  - id: inShadow
    type: boolean
    default: false
    rolls: [skill.stealth]
    available: "'inShadow' in monster.situations"
  - id: keenSense
    type: boolean
    default: false
    rolls: [skill.perception]
    available: "'keenSense' in monster.situations"
  - id: camouflaged
    type: boolean
    default: false
    rolls: [skill.stealth]
    available: "'camouflaged' in monster.situations"
  - id: readingThoughts
    type: boolean
    default: false
    rolls: [skill.insight, skill.deception, skill.intimidation, skill.persuasion]
    available: "'readingThoughts' in monster.situations"
  - id: againstMagic
    type: boolean
    default: false
    rolls: [save]
    available: "'againstMagic' in monster.situations"
  - id: againstCondition
    type: boolean
    default: false
    rolls: [save]
    available: "'againstCondition' in monster.situations"
  - id: againstTurning
    type: boolean
    default: false
    rolls: [save]
    available: "'againstTurning' in monster.situations"
  - id: againstProne
    type: boolean
    default: false
    rolls: [save.str, save.dex]
    available: "'againstProne' in monster.situations"
  - id: sharingDamage
    type: boolean
    default: false
    incoming: { fields: [hp.current], tags: [damage] }
    available: "'sharingDamage' in monster.situations"
    effects:
      - { target: { incoming: { fields: [hp.current], tags: [damage] } }, op: multiply, value: 0.5 }
