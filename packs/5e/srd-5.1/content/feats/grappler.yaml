id: feats.grappler
type: feat
prerequisites:
  - { id: strength, when: abilities.str.score >= 13 }
