id: skills.jury-rigging
type: skill
fields: { tier: trained }
