id: skills.pharmacology
type: skill
fields: { tier: expert }
prerequisites:
  - id: skill
    when: '@skills.chemistry in skills.known'
