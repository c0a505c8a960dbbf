id: equipment.magnesium-strip
type: equipment
grantOnly: true
