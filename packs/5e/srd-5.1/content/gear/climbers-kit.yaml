id: gear.climbers-kit
type: gear
fields:
  weight: 12
  cost: 25
