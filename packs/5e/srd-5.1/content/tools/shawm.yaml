id: tools.shawm
type: tool
fields:
  category: musical-instrument
  weight: 1
  cost: 2
