id: weapons.adamantine
type: template
appliesTo: [{ type: weapon }, { type: gear, where: "'ammunition' in item.tags" }]
tags: [adamantine]
