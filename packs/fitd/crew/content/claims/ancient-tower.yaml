id: claims.ancient-tower
type: claim
effects:
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.consort'" }
    when: '!lair.lost'
