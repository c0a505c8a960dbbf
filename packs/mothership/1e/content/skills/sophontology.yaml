id: skills.sophontology
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: '@skills.psychology in skills.known'
