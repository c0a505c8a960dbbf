id: mounts.pony
type: mount
fields:
  speed: 40
  capacity: 225
  cost: 30
