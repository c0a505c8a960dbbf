id: equipment.lard
type: equipment
