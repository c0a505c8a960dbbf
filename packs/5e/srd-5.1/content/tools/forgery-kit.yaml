id: tools.forgery-kit
type: tool
fields:
  category: other
  weight: 5
  cost: 15
