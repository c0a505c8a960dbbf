id: stunts.riposte
type: stunt
fields:
  shape: exception
  skill: skills.fight
  action: defend
