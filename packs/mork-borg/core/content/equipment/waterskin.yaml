id: equipment.waterskin
type: equipment
