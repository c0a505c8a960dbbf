id: stunts.hardcore-parkour
type: stunt
fields:
  shape: bonus
  skill: skills.athletics
  action: overcome
