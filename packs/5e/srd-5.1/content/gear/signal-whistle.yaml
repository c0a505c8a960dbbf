id: gear.signal-whistle
type: gear
fields:
  cost: 0.05
