id: claims.lookouts
type: claim
effects:
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.hunt'" }
    when: '!lair.lost'
  - target: members.siteRatings
    op: grant
    value: { formula: "'fitd-scoundrel:ratings.survey'" }
    when: '!lair.lost'
