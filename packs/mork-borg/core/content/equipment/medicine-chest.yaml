id: equipment.medicine-chest
type: equipment
grantOnly: true
