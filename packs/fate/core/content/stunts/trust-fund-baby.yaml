id: stunts.trust-fund-baby
type: stunt
fields:
  shape: exception
  skill: skills.resources
  limit: session
  uses: 2
  boost: true
