id: stunts.take-the-blow
type: stunt
fields:
  shape: swap
  skill: skills.physique
  replaces: skills.athletics
  action: defend
