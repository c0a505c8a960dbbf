id: tools.viol
type: tool
fields:
  category: musical-instrument
  weight: 1
  cost: 30
