id: stunts.strength-from-determination
type: stunt
fields:
  shape: swap
  skill: skills.will
  replaces: skills.physique
  action: overcome
