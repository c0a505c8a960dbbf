id: equipment.backpack
type: equipment
