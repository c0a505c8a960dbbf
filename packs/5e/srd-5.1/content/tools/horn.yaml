id: tools.horn
type: tool
fields:
  category: musical-instrument
  weight: 2
  cost: 3
