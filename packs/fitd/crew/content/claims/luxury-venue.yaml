id: claims.luxury-venue
type: claim
effects:
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.consort'" }
    when: '!lair.lost'
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.sway'" }
    when: '!lair.lost'
