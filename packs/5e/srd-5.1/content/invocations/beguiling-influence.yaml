id: invocations.beguiling-influence
type: invocation
effects:
  - { target: proficiencies.skills, op: grant, value: { tag: skill.deception } }
  - { target: proficiencies.skills, op: grant, value: { tag: skill.persuasion } }
