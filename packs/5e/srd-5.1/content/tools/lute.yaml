id: tools.lute
type: tool
fields:
  category: musical-instrument
  weight: 2
  cost: 35
