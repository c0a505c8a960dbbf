id: tools.flute
type: tool
fields:
  category: musical-instrument
  weight: 1
  cost: 2
