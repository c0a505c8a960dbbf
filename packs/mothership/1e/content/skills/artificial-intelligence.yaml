id: skills.artificial-intelligence
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: '@skills.hacking in skills.known'
