id: stunts.indomitable
type: stunt
fields:
  shape: bonus
  skill: skills.will
  action: defend
