id: equipment.toolbox
type: equipment
grantOnly: true
