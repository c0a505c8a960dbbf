id: stunts.specialist
type: stunt
fields:
  shape: bonus
  skill: skills.lore
