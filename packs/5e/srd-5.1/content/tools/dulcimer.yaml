id: tools.dulcimer
type: tool
fields:
  category: musical-instrument
  weight: 10
  cost: 25
