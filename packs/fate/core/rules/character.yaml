tags:
  - skill.overcome
  - skill.advantage
  - skill.attack
  - skill.defend
  - skill-roll
  - action.overcome
  - action.advantage
  - action.attack
  - action.defend
  - action.oppose
  - fits.stunt
  - fits.extra
  - outcome
  - overcome
  - create-advantage
  - attack
  - defend
  - oppose
  - hit
  - conflict
  - fate-point
  - time
  - milestone
  - contest
  - teamwork
  - creation
  - stunt
  - aspect

fields:
  identity.name: { type: string, input: true, default: '' }
  aspects.highConcept: { type: string, input: true, default: '' }
  aspects.trouble: { type: string, input: true, default: '' }
  aspects.phase1: { type: string, input: true, default: '' }
  aspects.phase2: { type: string, input: true, default: '' }
  aspects.phase3: { type: string, input: true, default: '' }

  npc.kind:
    type: enum
    values: [player, main, supporting, nameless]
    input: true
    default: player
  npc.moderate: { type: boolean, input: true, default: false }
  npc.stressBoxes: { type: integer, formula: 'max(0, min(2, pyramid.highest - 1))' }
  mob.size: { type: integer, input: true, min: 1, default: 1 }

constraints:
  - id: high-concept
    check: "character.creating || npc.kind == 'nameless' || aspects.highConcept != ''"
  - { id: nameless-skills, check: "npc.kind != 'nameless' || pyramid.highest <= 3" }
  - { id: mob-nameless, check: "mob.size == 1 || npc.kind == 'nameless'" }
