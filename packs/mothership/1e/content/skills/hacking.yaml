id: skills.hacking
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: '@skills.computers in skills.known'
