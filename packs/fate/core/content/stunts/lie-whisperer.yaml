id: stunts.lie-whisperer
type: stunt
fields:
  shape: bonus
  skill: skills.empathy
