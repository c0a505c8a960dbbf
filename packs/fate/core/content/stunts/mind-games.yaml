id: stunts.mind-games
type: stunt
fields:
  shape: swap
  skill: skills.deceive
  replaces: skills.provoke
  action: attack
