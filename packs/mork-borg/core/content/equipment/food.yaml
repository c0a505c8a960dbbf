id: equipment.food
type: equipment
