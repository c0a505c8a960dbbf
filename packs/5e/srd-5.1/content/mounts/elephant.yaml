id: mounts.elephant
type: mount
fields:
  speed: 40
  capacity: 1320
  cost: 200
