id: skills.piloting
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: '@skills.zero-g in skills.known'
