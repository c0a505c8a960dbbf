id: skills.archaeology
type: skill
fields: { tier: trained }
