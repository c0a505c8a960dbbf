id: skills.computers
type: skill
fields: { tier: trained }
