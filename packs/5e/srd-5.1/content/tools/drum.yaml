id: tools.drum
type: tool
fields:
  category: musical-instrument
  weight: 3
  cost: 6
