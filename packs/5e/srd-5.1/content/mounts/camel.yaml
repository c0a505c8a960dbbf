id: mounts.camel
type: mount
fields:
  speed: 50
  capacity: 480
  cost: 50
