id: tools.herbalism-kit
type: tool
fields:
  category: other
  weight: 3
  cost: 5
