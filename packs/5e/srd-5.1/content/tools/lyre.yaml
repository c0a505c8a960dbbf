id: tools.lyre
type: tool
fields:
  category: musical-instrument
  weight: 2
  cost: 30
