id: mounts.donkey-or-mule
type: mount
fields:
  speed: 40
  capacity: 420
  cost: 8
