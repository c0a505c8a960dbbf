id: tools.cooks-utensils
type: tool
fields:
  category: artisans-tools
  weight: 8
  cost: 1
