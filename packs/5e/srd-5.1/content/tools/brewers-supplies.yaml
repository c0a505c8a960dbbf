id: tools.brewers-supplies
type: tool
fields:
  category: artisans-tools
  weight: 9
  cost: 20
