id: tools.bagpipes
type: tool
fields:
  category: musical-instrument
  weight: 6
  cost: 30
