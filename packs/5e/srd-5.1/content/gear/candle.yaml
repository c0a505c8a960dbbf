id: gear.candle
type: gear
fields:
  cost: 0.01
