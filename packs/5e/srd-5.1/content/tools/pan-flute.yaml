id: tools.pan-flute
type: tool
fields:
  category: musical-instrument
  weight: 2
  cost: 12
