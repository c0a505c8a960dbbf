id: tools.alchemists-supplies
type: tool
fields:
  category: artisans-tools
  weight: 8
  cost: 50
