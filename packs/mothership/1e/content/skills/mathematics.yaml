id: skills.mathematics
type: skill
fields: { tier: trained }
