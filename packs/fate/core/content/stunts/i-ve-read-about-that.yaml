id: stunts.i-ve-read-about-that
type: stunt
fields:
  shape: swap
  skill: skills.lore
  fatePoint: true
