id: claims.interrogation-chamber
type: claim
effects:
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.command'" }
    when: '!lair.lost'
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.sway'" }
    when: '!lair.lost'
