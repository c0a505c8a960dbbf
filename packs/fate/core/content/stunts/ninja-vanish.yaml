id: stunts.ninja-vanish
type: stunt
fields:
  shape: exception
  skill: skills.stealth
  limit: scene
  fatePoint: true
  boost: true
