id: equipment.grappling-hook
type: equipment
grantOnly: true
