id: skills.engineering
type: skill
fields: { tier: master }
prerequisites:
  - id: skill
    when: '@skills.mechanical-repair in skills.known'
