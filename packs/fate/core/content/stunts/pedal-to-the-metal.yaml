id: stunts.pedal-to-the-metal
type: stunt
fields:
  shape: exception
  skill: skills.drive
  contestTie: true
