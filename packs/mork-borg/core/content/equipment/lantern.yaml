id: equipment.lantern
type: equipment
grantOnly: true
