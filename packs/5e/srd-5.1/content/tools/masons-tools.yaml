id: tools.masons-tools
type: tool
fields:
  category: artisans-tools
  weight: 8
  cost: 10
