id: tools.disguise-kit
type: tool
fields:
  category: other
  weight: 3
  cost: 25
