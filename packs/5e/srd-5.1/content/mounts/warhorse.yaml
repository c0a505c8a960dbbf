id: mounts.warhorse
type: mount
fields:
  speed: 60
  capacity: 540
  cost: 400
