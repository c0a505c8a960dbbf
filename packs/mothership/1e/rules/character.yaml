tags:
  - stat
  - save.fear
  - check.speed
  - panic
  - stress
  - attack
  - health
  - wound
  - death
  - damage.anti-armor
  - bleeding
  - healing
  - conversion
  - creation
  - ranged
  - downtime
  - sheaf-ranked

families:
  stat: [strength, speed, intellect, combat]
  save: [sanity, fear, body]

fields:
  'stats.{stat}': { type: integer, input: true, min: 0, max: 100, default: 25, tags: [stat] }
  'saves.{save}': { type: integer, input: true, min: 0, max: 100, default: 15, tags: [save] }
  credits.current: { type: integer, input: true, min: 0, default: 0 }
  loadout.owed: { type: boolean, input: true, default: false }
  highScore.current: { type: integer, input: true, min: 0, default: 0 }
  skills.known: { type: set, of: skill, input: true, default: [] }
  skills.expert: { type: set, of: skill }
  skills.master: { type: set, of: skill }
  trauma.response: { type: string, formula: "'none'" }
  trauma.used: { type: boolean, input: true, default: false }

contentTypes:
  class:
    copies: { max: 1 }
    fields:
      trauma:
        type: enum
        open: true
        values: [panic-fear, fear-disadvantage, sanity-stress, panic-advantage]
    effects:
      - { id: trauma, target: trauma.response, op: set, value: item.trauma, when: has(item.trauma) }

  skill:
    fields:
      tier: { type: enum, values: [trained, expert, master], required: true }
      towardMaster: { type: boolean, default: true }
    effects:
      - { id: known, target: skills.known, op: grant, value: { formula: item.id } }
      - id: expert
        target: skills.expert
        op: grant
        value: { formula: item.id }
        when: item.tier == 'expert'
      - id: master
        target: skills.master
        op: grant
        value: { formula: item.id }
        when: item.tier == 'master'
    actions:
      - use: skill-check
