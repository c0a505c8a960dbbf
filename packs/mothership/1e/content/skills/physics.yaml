id: skills.physics
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: '@skills.mathematics in skills.known'
