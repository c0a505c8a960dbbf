id: stunts.rumormonger
type: stunt
fields:
  shape: bonus
  skill: skills.contacts
  action: advantage
