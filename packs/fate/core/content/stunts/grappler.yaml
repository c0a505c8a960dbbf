id: stunts.grappler
type: stunt
fields:
  shape: bonus
  skill: skills.physique
  action: advantage
